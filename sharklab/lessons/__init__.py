"""Practice, and what every lesson is made of: predictions and folded sections."""
