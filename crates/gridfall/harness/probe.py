"""Fails if this Python is too old for the harness. Every version can parse it."""

import sys

LOWEST = (3, 7)

if sys.version_info[:2] < LOWEST:
    sys.exit("It is Python " + sys.version.split()[0] + ".")
