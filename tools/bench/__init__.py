"""Benchmarks of the built site in Chromium: `make bench`. docs/speed.md gives the method."""
