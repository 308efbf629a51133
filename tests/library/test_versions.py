from dataclasses import replace
from datetime import date

import pytest

from huizhen_kb.errors import LibraryDamaged, LibraryError
from huizhen_kb.library import changes
from huizhen_kb.library.clause import Clause, Standing
from huizhen_kb.library.edition import open_library
from huizhen_kb.library.overdue import overdue
from tests.library.documents import indexer, library_of

GOUT = Clause(id="gout", title="Gout", text="A toe hurts.")
ASTHMA = Clause(id="asthma", title="Asthma", text="The chest wheezes.")


def reviewed(library, name, standing, day=date(2026, 1, 1)):
    return open_library(library.root, changes.review(library, [name], standing, day))


def test_repeating_an_import_adds_nothing_and_the_same_clauses_give_the_same_hash(tmp_path_factory, pack):
    one, other = (library_of(tmp_path_factory.mktemp("library"), [GOUT, ASTHMA], pack) for _ in range(2))
    assert one.digest == other.digest
    assert changes.add(one, [ASTHMA], indexer(pack)) == changes.Addition(one.digest, unchanged=1)


def test_a_changed_clause_loses_its_approval_and_the_old_version_still_opens(tmp_path, pack):
    others = [replace(ASTHMA, id=f"asthma{n}") for n in range(5)]
    old = reviewed(library_of(tmp_path, [GOUT, *others], pack), "gout", Standing.APPROVED)
    new = library_of(tmp_path, [replace(GOUT, text="A knee hurts.")], pack, old.digest)
    assert (new.find(["gout"])["gout"].text, new.standing("gout")) == ("A knee hurts.", Standing.UNREVIEWED)
    assert (old.find(["gout"])["gout"], old.standing("gout")) == (GOUT, Standing.APPROVED)
    assert new.manifest.count() == len(list(new.clauses())) == 6


def test_a_new_version_of_a_document_takes_away_what_it_dropped(tmp_path, pack):
    label = [replace(clause, document="label") for clause in (GOUT, ASTHMA)]
    done = changes.add(library_of(tmp_path, label, pack), label[:1], indexer(pack))
    assert (done.removed, list(open_library(tmp_path, done.digest).clauses())) == (1, label[:1])


def test_a_clause_with_nothing_but_text_comes_back_as_it_went_in(tmp_path, pack):
    bare = Clause(id="bare", title="", text="。")
    assert list(library_of(tmp_path, [bare], pack).clauses()) == [bare]


def test_many_small_imports_leave_few_shelves(tmp_path, pack):
    library = open_library(tmp_path, "")
    for n in range(20):
        library = library_of(tmp_path, [replace(GOUT, id=f"gout{n}")], pack, library.digest)
    assert len(library.shelves) <= 4
    assert sorted(each.id for each in library.clauses()) == sorted(f"gout{n}" for n in range(20))


def test_overdue_lists_lapsed_and_missing_approvals_but_no_retired_clause(tmp_path, pack):
    library = library_of(tmp_path, [GOUT, ASTHMA, replace(GOUT, id="old")], pack)
    library = reviewed(reviewed(library, "gout", Standing.APPROVED), "old", Standing.RETIRED)
    assert [each.ids for each in overdue(library, date(2026, 6, 30))] == [("asthma",)]
    assert [(each.ids, each.last_approved) for each in overdue(library, date(2026, 7, 10))] == [
        (("gout",), "2026-01-01"),
        (("asthma",), ""),
    ]


def test_a_review_names_clauses_that_exist(tmp_path, pack):
    library = library_of(tmp_path, [GOUT, ASTHMA], pack)
    assert changes.chosen(library, ["gout"], ["Asthma"]) == ["asthma", "gout"]
    with pytest.raises(LibraryError, match="no clause goat"):
        changes.chosen(library, ["goat"], [])


def test_reindexing_is_needed_only_after_the_pack_changes(tmp_path, pack):
    library = library_of(tmp_path, [GOUT], pack)
    assert changes.reindex(library, indexer(pack)) == library.digest
    after = open_library(tmp_path, changes.reindex(library, indexer(replace(pack, digest="later"))))
    assert (after.manifest.shelves[0].pack, list(after.clauses())) == ("later", [GOUT])


def test_an_altered_clause_or_manifest_is_noticed(tmp_path, pack):
    library = library_of(tmp_path, [GOUT], pack)
    text = library.shelves[0].folder / "clauses.jsonl"
    text.write_bytes(text.read_bytes().replace(b"toe", b"eye"))
    assert not library.shelves[0].is_intact()
    with pytest.raises(LibraryDamaged, match="checksum"):
        library.find(["gout"])
    (tmp_path / "versions" / f"{library.digest}.json").write_text("{}")
    open_library.cache_clear()
    with pytest.raises(LibraryDamaged, match="hash"):
        open_library(tmp_path, library.digest)
