"""The one way to a language model. It knows endpoints, and of contracts only what must not leave."""
