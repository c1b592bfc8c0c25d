"""Measurements against baselines. Run them all with `python run.py bench`."""
