"""One view for each screen."""
