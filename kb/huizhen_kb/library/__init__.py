"""The source library: other people's documents as clauses, and searching them. See docs/library.md."""
