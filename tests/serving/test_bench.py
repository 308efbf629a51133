"""That the benchmark measures what it says. What it finds is for `huizhen bench` to show, not for a test."""

from datetime import date

import pytest

from huizhen_server.bench import notes
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.red_flags import red_flag


def test_its_notes_are_about_300_characters_and_the_ordinary_ones_are_not_raised(pack):
    assert all(280 <= len(text) <= 320 for text in (*notes.ORDINARY, notes.EMERGENCY))
    assert not any(red_flag(Note(text), date(2026, 1, 15), pack) for text in notes.ORDINARY)


@pytest.mark.integration
def test_it_reports_its_ratios_sheds_no_emergency_and_leaves_the_data_folder_alone(site):
    figures = site.json("bench", "--seconds", "1", "--emergencies", "10")
    ratios = ("consult_cpu_vs_echo", "emergency_p99_overload_vs_idle", "two_workers_vs_one")
    assert all(figures[name] > 0 for name in (*ratios, "worker_resident_mb"))
    assert figures["emergencies_shed"] == 0
    assert not site.data_dir.exists()
