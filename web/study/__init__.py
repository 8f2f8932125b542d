"""The views of lessons, puzzles and the first hand. The page fetches them after the first deal."""
