"""The library on real documents. HUIZHEN_TEST_DATA names a folder with knowledge/ and eval/ in it."""

import json
import os
from datetime import date
from pathlib import Path

import pytest

from huizhen_kb.errors import Unreadable
from huizhen_kb.library.edition import current_digest, open_library
from huizhen_kb.library.importers import Importer, pdf
from huizhen_server.clinical.advice import CitationKind
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.admit import admit
from huizhen_server.orchestration.pipeline import deliberate
from tests.library.documents import write_scan
from tests.processes import DISSECTION, Site

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def data():
    if not (folder := os.environ.get("HUIZHEN_TEST_DATA")):
        pytest.skip("HUIZHEN_TEST_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="module")
def stocked(data, tmp_path_factory, cache_dir):
    site = Site(tmp_path_factory.mktemp("stocked"), cache_dir)
    with site.start("library", "import", data / "knowledge/library", "--json") as process:
        out, err = process.communicate()
    assert process.returncode == 0, err
    assert json.loads(out)["added"] > 30_000
    return site


def test_the_dissection_is_backed_by_the_national_pathway(stocked):
    quoted = stocked.json("consult", DISSECTION)["directions"][0]["citations"][0]
    assert (quoted["kind"], quoted["title"]) == (
        "CITATION_KIND_QUOTED",
        "主动脉夹层（内科）临床路径（2019年版）",
    )
    assert "撕裂样" in quoted["excerpt"]


def test_the_publishers_files_give_the_clauses_that_are_already_there(stocked, data):
    again = stocked.json("library", "import", data / "knowledge/upstream-samples")
    assert (again["added"], again["replaced"]) == (0, 0)
    assert again["unchanged"] > 10


def test_every_excerpt_over_the_diagnosis_sets_is_its_clauses_own_text(stocked, data, pack):
    root, quoted = stocked.data_dir / "library", set()
    library = open_library(root, current_digest(root))
    for path in sorted(data.glob("eval/dx_*.jsonl")):
        for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
            case = admit(Note(json.loads(line)["text"]), date(2026, 1, 15), pack)
            advice = deliberate(case, pack, library).advice
            cited = (each for item in (*advice.directions, *advice.tests) for each in item.citations)
            quoted.update(each for each in cited if each.excerpt or each.kind is CitationKind.QUOTED)
    clauses = library.find({each.source_id for each in quoted})
    assert len(quoted) > 300
    for each in quoted:
        clause = clauses[each.source_id]
        assert each.excerpt
        assert (clause.text[each.start : each.end], clause.title) == (each.excerpt, each.title)


def test_a_national_guideline_as_pdf(data):
    clauses = Importer(str).read([data / "knowledge/documents/nhc-hypertension-diet-guide-2023.pdf"]).clauses
    assert {(c.title, c.issuer, c.year) for c in clauses} == {
        ("成人高血压食养指南（2023年版）", "国家卫生健康委办公厅", 2023)
    }
    assert next(each.page for each in clauses if each.clause == "一、前言") == 3


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ws320-2010-ich-diagnostic-criteria-scan.pdf", "page 1 is a scan"),
        ("hypertensive-ich-guideline-two-column.pdf", "page 1 has a font whose characters cannot be read"),
    ],
)
def test_a_pdf_whose_text_cannot_be_trusted_is_refused_without_ocr(data, monkeypatch, name, cause):
    monkeypatch.setattr(pdf, "find_spec", lambda _: None)
    with pytest.raises(Unreadable, match=cause):
        Importer(str).read([data / "knowledge/documents" / name])


def test_a_scan_is_read_by_ocr(tmp_path):
    page = [(60, 200, "Treatment starts with 2.5 mg each day.", 14)]
    (clause,) = Importer(str).read([write_scan(tmp_path / "scan.pdf", [page])]).clauses
    assert (clause.text, clause.page) == (page[0][2], 1)
