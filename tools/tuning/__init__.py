"""The scripts that fit Expert's rules and beliefs. docs/players.md says when to run them."""
