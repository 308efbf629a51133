"""The `library` commands and the service, beside a running server."""

import json

import grpc
import pytest

from huizhen.client import CallFailed
from huizhen.v1 import advice_pb2, library_pb2
from tests.library.documents import DISSECTION_GUIDE, TEARING
from tests.processes import DISSECTION


def record(site, audit_id):
    return json.loads(site.out("audit", "show", audit_id))


def test_a_running_server_follows_imports_and_reviews_and_records_them(site):
    (site.folder / "guide.md").write_text(DISSECTION_GUIDE, encoding="utf-8")
    (site.folder / "other.md").write_text("# Gout\n\nA toe hurts.")
    (site.folder / "bad.pdf").write_bytes(b"%PDF-1.4")
    with site.serving() as server:
        client = server.client
        assert not client.consult(DISSECTION).versions.library_digest
        imported = site.json("library", "import", "guide.md")
        assert (imported["added"], record(site, imported["audit_id"])["event"]) == (3, "library_changed")
        assert "bad.pdf: it is damaged" in site.failure("library", "import", "other.md", "bad.pdf")
        assert not client.search("gout").hits

        reply = client.consult(DISSECTION)
        quoted = reply.directions[0].citations[0]
        assert reply.versions.library_digest == imported["library_digest"]
        assert (quoted.kind, quoted.excerpt) == (advice_pb2.CITATION_KIND_QUOTED, TEARING)
        assert client.get_clause(quoted.source_id).text[quoted.start : quoted.end] == TEARING

        found = client.search("电话13812345678，撕裂样胸痛")
        assert (found.hits[0].id, found.hits[0].excerpt) == (quoted.source_id, TEARING)
        assert record(site, found.audit_id)["bundle"]["query"] == "电话***********，撕裂样胸痛"

        retired = site.json("library", "retire", quoted.source_id, "--reviewer", "r1", "--reason", "outdated")
        assert record(site, retired["audit_id"])["items"] == [quoted.source_id]
        assert quoted.source_id not in {
            c.source_id for c in client.consult(DISSECTION).directions[0].citations
        }
        assert quoted.source_id not in {hit.id for hit in client.search("撕裂样胸痛").hits}
        then = library_pb2.GetClauseRequest(id=quoted.source_id, library_digest=imported["library_digest"])
        assert client.get_clause(then).standing == library_pb2.STANDING_UNREVIEWED
        assert client.get_clause(quoted.source_id).standing == library_pb2.STANDING_RETIRED


def test_the_commands_work_with_no_server(site):
    (site.folder / "guide.md").write_text(DISSECTION_GUIDE, encoding="utf-8")
    first, again = (site.json("library", "import", "guide.md") for _ in range(2))
    assert (again["added"], again["audit_id"], again["library_digest"]) == (0, "", first["library_digest"])
    hit = site.json("library", "search", "tearing pain")[0]
    assert (hit["title"], hit["excerpt"]) == ("主动脉夹层诊疗规范", TEARING)
    assert TEARING in site.out("consult", DISSECTION)
    assert "Overdue: 3 clauses" in site.out("library", "overdue")
    assert site.json("library", "status")["guidelines"] == 3
    (site.data_dir / "library" / "current").write_text("torn")
    assert "library is damaged" in site.failure("library", "status")
    assert site.json("consult", DISSECTION)["urgency"] == "URGENCY_EMERGENCY"


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        (library_pb2.SearchRequest(query=" "), "query"),
        (library_pb2.SearchRequest(query="痛" * 10_001), "query"),
        (library_pb2.SearchRequest(query="痛", limit=51), "limit"),
        (library_pb2.SearchRequest(query="痛", collections=[0]), "collections"),
    ],
)
def test_a_bad_search_names_its_field(server, request_, field):
    with pytest.raises(CallFailed) as refused:
        server.client.search(request_)
    assert (refused.value.code, refused.value.field) == (grpc.StatusCode.INVALID_ARGUMENT, field)


@pytest.mark.parametrize("digest", ["", "0" * 64, "../lock"])
def test_an_unknown_clause_or_version_is_not_found(server, digest):
    with pytest.raises(CallFailed) as refused:
        server.client.get_clause(library_pb2.GetClauseRequest(id="none", library_digest=digest))
    assert refused.value.code is grpc.StatusCode.NOT_FOUND
