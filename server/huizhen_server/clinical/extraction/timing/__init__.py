"""Amounts of time and dates, and what each is for. Durations and demographics are both read from these."""
