"""Exercises: boards under one link, the row that a student hands in, and what a class missed."""
