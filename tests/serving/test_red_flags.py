from datetime import date

import pytest

from huizhen_kb.vocabulary import Section
from huizhen_server.clinical.case import Note
from huizhen_server.clinical.intake.red_flags import GLANCED_CHARACTERS, red_flag

TODAY = date(2026, 1, 15)


@pytest.mark.parametrize(
    ("text", "raised"),
    [
        ("胸痛1小时，大汗", True),
        ("胸骨后疼痛，出冷汗", True),
        ("无发热，呕血2次", True),
        ("無發熱但嘔血", True),
        ("呼之不应", True),
        ("Crushing pain in the chest", True),
        ("No fever. He is vomiting blood.", True),
        ("咳嗽3天，流涕", False),
        ("男婴，20天，发热", True),
        ("女，34岁，发热", False),
        ("出汗多", False),
        ("无呕血、昏迷", False),
        ("父亲曾呕血", False),
        ("如出现呕血请复诊", False),
        ("Denies chest pain or sweating", False),
        ("", False),
        ("。" * GLANCED_CHARACTERS + "呕血", False),
    ],
)
def test_wording_that_meets_an_emergency_rule(pack, text, raised):
    assert bool(red_flag(Note(text), TODAY, pack)) is raised


def test_the_complaint_is_read_and_the_history_is_not(pack):
    assert (
        red_flag(Note("。" * 5000, ((Section.CHIEF_COMPLAINT, "呕血"),)), TODAY, pack) in pack.entries.rules
    )
    assert not red_flag(
        Note(sections=((Section.FAMILY_HISTORY, "呕血"), (Section.DENIED, "昏迷"))), TODAY, pack
    )
