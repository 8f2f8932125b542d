"""The computer players. Each turns a `View` into a move, and sees nothing else."""
