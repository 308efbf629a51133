"""The yardstick: a server on the appliance's own gRPC stack that returns an empty message."""

import sys

import grpc
import uvloop

SERVICE, METHOD = "huizhen.bench.Echo", "Echo"


async def _echo(request: bytes, _: object) -> bytes:
    return request


async def _serve() -> None:
    server = grpc.aio.server()
    methods: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        METHOD: grpc.unary_unary_rpc_method_handler(_echo)
    }
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE, methods)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    sys.stdout.write(f"Serving gRPC on 127.0.0.1:{port}\n")
    sys.stdout.flush()
    await server.wait_for_termination()


if __name__ == "__main__":
    uvloop.run(_serve())
