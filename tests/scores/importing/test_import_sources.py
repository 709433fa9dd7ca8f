"""The edges of what `--import` takes."""

import pytest

from arcade.scores.store import ScoreStore
from tests.support.games import finished, keep


@pytest.mark.parametrize("path", ["other/scores.db", "scores.db"])
def test_a_score_file_stands_for_its_folder(cli, scores, tmp_path, monkeypatch, path):
    game = finished(bot_ms=0)
    keep(ScoreStore(str(tmp_path / "other")), game)
    monkeypatch.chdir(tmp_path if "/" in path else tmp_path / "other")
    assert cli("scores", "--import", path)[0] == 0
    assert [entry.uid for entry in scores.entries()] == [game.log.setup.id]


def test_an_imported_record_has_no_time_of_play(cli, scores, tmp_path):
    (tmp_path / "record.txt").write_bytes((120).to_bytes(4, "little"))
    cli("scores", "--import", tmp_path / "record.txt")
    assert [(entry.score, entry.ms) for entry in scores.entries()] == [(120, 0)]
