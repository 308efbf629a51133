"""From a note as it was sent to a validated, masked case."""
