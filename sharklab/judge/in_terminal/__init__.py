"""Runs a learner's program as processes of this computer."""
