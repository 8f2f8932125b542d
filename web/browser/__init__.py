"""The only code that touches the browser: it draws, listens and carries out effects."""
