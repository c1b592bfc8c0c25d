"""The sections of the dx/dy lesson."""
