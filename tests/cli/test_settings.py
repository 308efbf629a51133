import pytest

from huizhen_server.errors import Misconfigured
from huizhen_server.settings import load_settings


def test_lists_are_written_as_an_operator_would(monkeypatch, tmp_path):
    monkeypatch.setenv("HUIZHEN_OVERLAYS", f"{tmp_path.parent}:{tmp_path}")
    monkeypatch.setenv("HUIZHEN_DEPARTMENTS", "急诊科，胸痛中心,ICU")
    settings = load_settings()
    assert settings.overlays == (tmp_path.parent, tmp_path)
    assert settings.departments == ("急诊科", "胸痛中心", "ICU")


def test_a_data_folder_that_duckdb_would_misread_is_refused(tmp_path):
    with pytest.raises(Misconfigured, match="question mark"):
        load_settings(data_dir=tmp_path / "why?")
