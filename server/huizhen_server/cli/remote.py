"""The desk's methods, answered by a running server. Failures come back as the errors that it raised."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import grpc

from huizhen.client import CallFailed, Client, typed_errors
from huizhen.v1 import consult_pb2, operator_pb2, operator_pb2_grpc, review_pb2
from huizhen_server.access.status import RETRY_MILLISECONDS, error_for
from huizhen_server.errors import Busy, HuizhenError, InvalidRequest, Unavailable

Request = TypeVar("Request")
Reply = TypeVar("Reply")

# Enough to share commits, and few enough to leave a server's capacity to its clinicians.
_CALLS_AT_ONCE = 16
_DEADLINE_SECONDS = 120


class RemoteDesk:
    def __init__(self, address: str) -> None:
        self._address = address
        self._client = Client(address, timeout=_DEADLINE_SECONDS)
        self._operator = operator_pb2_grpc.OperatorServiceStub(self._client.channel)
        self._threads = ThreadPoolExecutor(_CALLS_AT_ONCE)

    def extract(self, request: consult_pb2.ExtractRequest) -> Future[consult_pb2.ExtractResponse]:
        return self._threads.submit(lambda: self._call(self._client.extract, request))

    def consult(self, request: consult_pb2.ConsultRequest) -> Future[consult_pb2.ConsultResponse]:
        return self._threads.submit(lambda: self._call(self._client.consult, request))

    def sign_off(self, request: review_pb2.SignOffRequest) -> review_pb2.SignOffResponse:
        return self._call(self._client.sign_off, request)

    def list_pending(
        self, request: review_pb2.ListPendingSignOffsRequest
    ) -> review_pb2.ListPendingSignOffsResponse:
        return self._call(self._client.pending_sign_offs, request.limit)

    def verify_audit(self, request: operator_pb2.VerifyAuditRequest) -> operator_pb2.VerifyAuditResponse:
        return self._call(self._operator.VerifyAudit, request)

    def show_record(self, request: operator_pb2.ShowRecordRequest) -> operator_pb2.ShowRecordResponse:
        return self._call(self._operator.ShowRecord, request)

    def list_unrecognised(
        self, request: operator_pb2.ListUnrecognisedRequest
    ) -> operator_pb2.ListUnrecognisedResponse:
        return self._call(self._operator.ListUnrecognised, request)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._client.close()

    def _call(self, method: Callable[[Request], Reply], request: Request) -> Reply:
        """A busy server did nothing with the call, so it is safe to send again."""
        give_up = time.monotonic() + _DEADLINE_SECONDS
        while True:
            try:
                with typed_errors():
                    return method(request)
            except CallFailed as failure:
                if failure.reason != Busy.reason or time.monotonic() > give_up:
                    raise self._error(failure) from None
            time.sleep(RETRY_MILLISECONDS[Busy] / 1000)

    def _error(self, failure: CallFailed) -> HuizhenError:
        if kind := error_for(failure.reason):
            return kind(str(failure), failure.field)
        if failure.code is grpc.StatusCode.RESOURCE_EXHAUSTED:
            return InvalidRequest(f"text: the request is too large to send ({failure})", "note.text")
        return Unavailable(
            f"No answer from a Huizhen server at {self._address} ({failure.code.name}). "
            "Check the address, and that `huizhen serve` is running."
        )
