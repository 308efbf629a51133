"""The one place where errors become gRPC and HTTP statuses, and statuses errors again."""

import grpc
from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import Message
from google.rpc import error_details_pb2, status_pb2
from grpc_status import rpc_status

from huizhen_server import errors

DOMAIN = "huizhen"

CODES: dict[type[errors.HuizhenError], grpc.StatusCode] = {
    errors.InvalidRequest: grpc.StatusCode.INVALID_ARGUMENT,
    errors.Unauthenticated: grpc.StatusCode.UNAUTHENTICATED,
    errors.Denied: grpc.StatusCode.PERMISSION_DENIED,
    errors.NotFound: grpc.StatusCode.NOT_FOUND,
    errors.KeyReused: grpc.StatusCode.ALREADY_EXISTS,
    errors.NotAwaitingSignOff: grpc.StatusCode.FAILED_PRECONDITION,
    errors.Misconfigured: grpc.StatusCode.FAILED_PRECONDITION,
    errors.Busy: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.Expired: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors.WorkerLost: grpc.StatusCode.INTERNAL,
    errors.Unavailable: grpc.StatusCode.UNAVAILABLE,
    errors.RecordDamaged: grpc.StatusCode.DATA_LOSS,
    errors.LibraryUnusable: grpc.StatusCode.DATA_LOSS,
    errors.Fault: grpc.StatusCode.INTERNAL,
}
HTTP_CODES: dict[type, int] = {errors.Unauthenticated: 401, errors.Denied: 403, errors.NotFound: 404}
_RETRY_UNAVAILABLE_SECONDS = 1.0


def to_status(error: errors.HuizhenError) -> grpc.Status:
    metadata = {"field": error.field} if error.field else {}
    details: list[Message] = [
        error_details_pb2.ErrorInfo(reason=error.reason, domain=DOMAIN, metadata=metadata)
    ]
    if isinstance(error, errors.Busy | errors.Unavailable):
        seconds = error.retry_seconds if isinstance(error, errors.Busy) else _RETRY_UNAVAILABLE_SECONDS
        delay = Duration()
        delay.FromMilliseconds(round(seconds * 1000))
        details.append(error_details_pb2.RetryInfo(retry_delay=delay))
    status = status_pb2.Status(code=CODES[type(error)].value[0], message=str(error))
    for detail in details:
        status.details.add().Pack(detail)
    return rpc_status.to_status(status)


def error_for(reason: str) -> type[errors.HuizhenError] | None:
    return next((kind for kind in CODES if kind.reason == reason), None)
