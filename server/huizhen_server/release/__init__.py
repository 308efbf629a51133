"""Showing what a change of knowledge or code does to the answers."""
