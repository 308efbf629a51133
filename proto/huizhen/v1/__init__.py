"""Messages and stubs, generated from the .proto files here by `make stubs`."""
