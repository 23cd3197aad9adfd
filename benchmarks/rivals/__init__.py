"""The same deck by other means. Each script runs in a folder of sources, and writes cards.pdf there."""
