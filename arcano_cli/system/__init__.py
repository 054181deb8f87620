"""Everything that depends on the operating system."""

import sys

WINDOWS = sys.platform == "win32"
