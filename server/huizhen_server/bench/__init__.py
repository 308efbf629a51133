"""`huizhen bench`: real servers on loopback, a bounded load, and ratios taken within the one run."""
