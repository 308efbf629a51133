"""From a reading to a ranked, explained differential."""
