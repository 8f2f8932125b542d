"""The build of the site, and the benchmarks."""
