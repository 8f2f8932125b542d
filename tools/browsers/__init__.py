"""Driving browsers, and hosting the site for them, in tests and benchmarks."""
