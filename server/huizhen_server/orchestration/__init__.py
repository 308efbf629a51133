"""The use cases. They do the I/O, and hand values to the clinical code."""
