"""Whatever a caller sends, and wherever in a call, it reaches no log, metric, error or clear column."""

import asyncio
import logging
from urllib.parse import quote

import grpc
import pytest
from google.protobuf import descriptor_pool, message_factory
from grpc_health.v1 import health_pb2, health_pb2_grpc

from huizhen_server.access.door import Door
from huizhen_server.access.grpc_door import GrpcDoor
from huizhen_server.access.http_door import HttpDoor
from huizhen_server.access.metrics import Metrics
from huizhen_server.access.roles import ANYONE, PERMISSIONS, Who
from tests.access.secured import NAMES, call_rpc, calling, client, fetch
from tests.access.test_walk import RPCS, TARGETS

MARKS = ("Zqxwvut", "欧阳翾翀", "13912345678")
TEXT = f"患者{MARKS[1]} {MARKS[0]}，电话{MARKS[2]}，胸痛2小时"
# Of the calls that carry patients' text. An auditor's SQL or an operator's path may be quoted back.
CLINICAL_RPCS = [rpc for rpc in RPCS if PERMISSIONS.get(rpc, ANYONE) & (Who.CLINICAL | Who.REVIEWER)]


def leaks(text):
    return [mark for mark in MARKS if mark.casefold() in text.casefold() or quote(mark) in text]


def with_text_in_one_field(descriptor, text, depth=3):
    """For each text field, however deep, the arguments of a message that has `text` there."""
    for field in descriptor.fields:
        if field.type == field.TYPE_STRING:
            values = [text]
        elif field.message_type and depth and not field.message_type.GetOptions().map_entry:
            values = with_text_in_one_field(field.message_type, text, depth - 1)
        else:
            continue
        yield from ({field.name: [value] if field.is_repeated else value} for value in values)


def bodies(rpc):
    descriptor = descriptor_pool.Default().FindMethodByName(rpc.replace("/", ".")).input_type
    kind = message_factory.GetMessageClass(descriptor)
    for text in (TEXT, TEXT + "\0", TEXT * 4000):
        for fields in with_text_in_one_field(descriptor, text):
            request = kind(note={"text": "胸痛"}) if "note" in descriptor.fields_by_name else kind()
            request.MergeFrom(kind(**fields))
            yield request.SerializeToString()
    yield TEXT.encode()  # not protobuf at all


def test_no_patient_text_in_errors_logs_or_metrics(tls, tls_site):
    told = {}
    for role in ("clinical", "reviewer"):
        with calling(tls, tls_site.tokens[role]) as call:
            for rpc in CLINICAL_RPCS:
                if rpc.startswith("huizhen") and PERMISSIONS[rpc] & Who[role.upper()]:
                    told |= {(role, rpc, n): call(rpc, body) for n, body in enumerate(bodies(rpc))}
    assert {"OK", "INVALID_ARGUMENT", "NOT_FOUND"} <= {code for code, _ in told.values()}
    bearer = {"authorization": f"Bearer {MARKS[0]}"}
    with client(tls, tls_site.nothing) as stranger:
        told["token"] = call_rpc(stranger.channel, CLINICAL_RPCS[0], metadata=tuple(bearer.items()))
        told["method"] = call_rpc(stranger.channel, f"huizhen.v1.ConsultService/{MARKS[0]}")
    for route in (*(each for each in TARGETS if " " in each), f"GET /{quote(TEXT)}", f"{MARKS[0]} /"):
        told[route] = fetch(tls, tls_site.nothing, f"{route}?q={quote(TEXT)}", TEXT.encode(), bearer)

    assert {call: text[:200] for call, (_, text) in told.items() if leaks(text)} == {}
    assert leaks(tls.log.read_text()) == []
    status, metrics = fetch(tls, tls_site.tokens["operator"], "GET /metrics")
    assert (status, "huizhen_refusals_total{" in metrics, leaks(metrics)) == ("HTTP 200", True, [])
    kept = b"".join(path.read_bytes() for path in tls_site.data_dir.rglob("*") if path.is_file())
    assert NAMES["reviewer"].encode() in kept
    assert [mark for mark in MARKS if mark.encode() in kept] == []


class Defective(health_pb2_grpc.HealthServicer):
    async def Check(self, request, _):  # noqa: N802
        raise KeyError(request.service)


async def over_grpc(door):
    server = grpc.aio.server(interceptors=[GrpcDoor(door, private=False)])
    health_pb2_grpc.add_HealthServicer_to_server(Defective(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    async with grpc.aio.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:
        call = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=TEXT))
        details = await call.details()
    await server.stop(None)
    return details


async def over_http(door):
    sent = []

    async def defective(*_):
        raise KeyError(TEXT)

    async def send(message):
        sent.append(message.get("body", b""))

    scope = {"type": "http", "method": "GET", "path": "/readyz", "headers": [], "client": None, "state": {}}
    await HttpDoor(defective, door)(scope, None, send)
    return b"".join(sent).decode()


@pytest.mark.parametrize("call", [over_grpc, over_http])
def test_a_defect_that_quotes_a_note_is_reported_without_it(own_site, caplog, call):
    with own_site.desk() as desk, caplog.at_level(logging.DEBUG):
        told = asyncio.run(call(Door(desk, Metrics(), secured=False)))
    assert "KeyError" in told
    assert "KeyError" in caplog.text
    assert leaks(told + caplog.text) == []
