"""The ways to find a bug on the debug page."""
