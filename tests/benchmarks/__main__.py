"""Every benchmark: python -m tests.benchmarks"""

from . import bulk, dice, planning, repl, replies, search, startup

for benchmark in (startup, repl, bulk, replies, dice, search, planning):
    benchmark.main()
