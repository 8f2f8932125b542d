"""The build of the site, and the benchmarks."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Needs Python 3.11 or later, not {sys.version.split()[0]}: make PYTHON=python3.13 …")
