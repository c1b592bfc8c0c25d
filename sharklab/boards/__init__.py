"""Text, links and samples, to and from boards."""
