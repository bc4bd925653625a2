"""What differs by language: scripts, numerals, clause numbers, cue words and messages."""
