"""A hash-chained, signed and encrypted record of events, kept in DuckDB. It knows nothing of medicine."""
