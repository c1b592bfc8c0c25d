"""Shark Lab: everything around the rules."""
