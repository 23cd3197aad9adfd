"""Time Rulepress where its users wait. Run `python -m benchmarks --help`."""
