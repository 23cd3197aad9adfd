"""Make the same deck with other tools. Each script runs in a folder of sources, and writes cards.pdf."""
