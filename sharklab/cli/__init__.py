"""The `sharklab` command."""
