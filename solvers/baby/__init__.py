"""Baby Shark: eat the nearest smaller fish until none can be reached."""
