"""What the game says to teach: the reasons behind hints."""
