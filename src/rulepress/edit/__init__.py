"""The commands that write into a project's sources."""
