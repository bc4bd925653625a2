"""Puts the add-in into Word: its manifest, its certificate, and a start at login."""
