"""Trains Expert’s network by self-play. It needs the `training` extra, which is PyTorch."""
