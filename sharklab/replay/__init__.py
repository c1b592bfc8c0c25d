"""A run as compact frames for the player, or as a log. A cell travels as row * N + column."""
