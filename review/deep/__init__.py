"""The review by a language model: what it is shown, and what is believed of its answers."""
