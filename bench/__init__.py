"""Measures what docs/figures.md reports. Run it with `python run.py bench`."""
