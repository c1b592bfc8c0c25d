"""Adult Shark: move by smell until one shark is left."""
