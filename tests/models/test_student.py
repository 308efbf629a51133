import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from huizhen_models.errors import ModelError
from huizhen_models.student import CARD, SHIPPED, WEIGHTS, load_student


@pytest.fixture(scope="module")
def student():
    return load_student()


def test_the_shipped_student_is_small_and_needs_no_torch():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 20_000_000
    code = "import sys; sys.modules['torch'] = None; import huizhen_models.student as s; s.load_student()"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("phrase", "same", "different"),
    [
        ("拉肚子", "腹泻", "头痛"),
        ("喘不上气", "shortness of breath", "rash"),
        ("throwing up", "呕吐", "咳嗽"),
    ],
)
def test_a_phrase_lies_nearer_to_its_synonym(student, phrase, same, different):
    one, near, far = student.encode([phrase, same, different])
    assert one @ near > one @ far + 0.3


def test_a_text_has_one_vector_whatever_the_batch(student):
    texts = ["胸痛", "", "ＦＥＶＥＲ", "12 ?! 🙂", "x" * 5000] * 60
    together = student.encode(texts)
    assert np.allclose(together, [student.encode([text])[0] for text in texts], atol=1e-6)
    assert np.linalg.norm(together[:4], axis=1) == pytest.approx([1, 0, 1, 0], abs=1e-5)
    assert np.array_equal(together[2], student.encode(["fever"])[0])
    assert student.encode([]).shape == (0, student.dimensions)


def test_reranking_prefers_the_passage_that_meets_the_query(student):
    scores = student.rerank("孩子拉肚子", ["骨折后应固定患肢。", "儿童腹泻时应补液。", ""])
    assert 1 >= scores[1] > scores[0] > scores[2] == 0
    assert student.rerank("?", ["腹泻"]).tolist() == [0]


def test_changed_weights_are_refused(tmp_path):
    shutil.copy(SHIPPED / CARD, tmp_path)
    with pytest.raises(ModelError, match="holds no student"):
        load_student(tmp_path)
    (tmp_path / WEIGHTS).write_bytes((SHIPPED / WEIGHTS).read_bytes()[:-1])
    with pytest.raises(ModelError, match="does not match"):
        load_student(tmp_path)


def test_the_card_names_the_teacher_and_the_notice_credits_it():
    teacher = json.loads((SHIPPED / CARD).read_bytes())["teacher"]["source"]
    assert teacher in (SHIPPED / "NOTICE").read_text(encoding="utf-8")
