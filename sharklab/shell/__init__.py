"""What every page stands on: its header, its state, its address and the server."""
