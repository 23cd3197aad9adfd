"""Define the commands. Each imports its stages when it runs, so that the others start quickly."""
