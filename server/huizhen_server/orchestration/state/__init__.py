"""What changes, kept in SQL. The audit record is the truth, and this state follows it."""
