"""Time Rulepress beside other ways to make a deck. Run `python -m benchmarks --help`."""
