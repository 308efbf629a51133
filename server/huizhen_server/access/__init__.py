"""The ways in: protobuf conversion, the gRPC servicers and HTTP."""
