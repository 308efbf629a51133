"""Clinical logic: pure functions over immutable values, with no I/O, clock or protobuf."""
