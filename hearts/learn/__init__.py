"""Lessons, puzzles and what a seat knows. The page fetches these after the first deal."""
