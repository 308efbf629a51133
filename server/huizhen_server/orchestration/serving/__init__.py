"""How calls share the machine: lanes with their queues, worker processes, and the cache."""
