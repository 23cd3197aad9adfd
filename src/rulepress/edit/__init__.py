"""Implement the commands that write into a project's sources."""
