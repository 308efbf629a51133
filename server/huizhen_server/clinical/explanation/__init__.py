"""Putting a differential and its work-up into words, with citations."""
