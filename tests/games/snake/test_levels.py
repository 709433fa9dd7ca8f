import pytest

from arcade.core.errors import ArcadeError, UsageError
from arcade.games.snake.rules import levels
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from tests.support.games import finished

CLEAN = "#.......\n..>...#.\n........\n.....#.."


def read(tmp_path, data):
    (tmp_path / "level.txt").write_bytes(data)
    return levels.MazeOption().read(str(tmp_path / "level.txt"), may_open_a_file=True)


@pytest.mark.parametrize("name", levels.NAMES)
def test_each_level_and_those_after_it_can_be_won(name):
    recorder = finished("snake", "maze", bot_ms=10**7, options={"level": name})
    left = len(levels.NAMES) - levels.NAMES.index(name)
    assert (recorder.status().outcome, recorder.status().figures["fruit"]) == ("won", 10 * left)


def test_the_levels_differ_and_get_more_crowded():
    counts = [len(arena.obstacles) for arena in levels.arenas_from(levels.NAMES[0])]
    assert len(counts) >= 8 and counts == sorted(set(counts))


@pytest.mark.parametrize("name", levels.NAMES)
def test_the_snake_can_get_to_every_cell_that_may_have_food(name):
    arena = levels.arenas_from(name)[0]
    reached, frontier = set(), {arena.head}
    while frontier:
        reached |= frontier
        frontier = {beside for cell in frontier for beside in arena.neighbours(cell)} - reached
    assert set(arena.cells()) - arena.barren <= reached


def test_food_keeps_out_of_shut_rooms_and_dead_ends():
    picture = "..>..#..\n.....#..\n##.#####\n##.#####"
    assert levels.arena_of(picture).barren == {(6, 0), (7, 0), (6, 1), (7, 1), (2, 2), (2, 3)}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        f"\n \n\t\n{CLEAN}\n\n\n",
        "#\n  >   #.  \n\n     #",
        CLEAN.replace("\n", "\r"),
    ],
)
def test_a_level_as_people_save_it_reads_as_a_clean_one(tmp_path, text):
    assert read(tmp_path, text.encode()) == CLEAN


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n....\n....", "line 2, column 1: the picture has no start"),
        (b"", "line 1, column 1: the picture has no start"),
        (b"..>.\n.<..", "line 2, column 2: a second start; the first is on line 1"),
        (b"\n..>.\n..x.", "line 3, column 3: unknown character 'x'"),
        (b"..>.\n.\x1b[2J", r"line 2, column 2: unknown character '\\x1b'"),
        (b"..>.\n#\t#", "line 2, column 2: a tab"),
        (b">" + b"." * 200, "line 1, column 201: a level is 200 columns wide at most"),
        (b">.\n" + b"..\n" * 200, "line 201, column 1: a level is 200 rows tall at most"),
        (b"###\n#>#\n###", "line 2, column 2: the snake has nowhere to go"),
        ("..>.".encode("utf-16"), "line 1, column 1: .* UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_level_names_its_line_and_column(tmp_path, data, message):
    with pytest.raises(ArcadeError, match=message):
        read(tmp_path, data)


def test_a_replay_holds_its_level():
    recorder = finished("snake", "maze", bot_ms=10**6, options={"level": CLEAN})
    assert verify(parse(recorder.log.encode())).outcome == "won"


def test_a_log_cannot_name_a_file(tmp_path):
    (tmp_path / "level.txt").write_text(CLEAN)
    with pytest.raises(ArcadeError):
        levels.MazeOption().check(str(tmp_path / "level.txt"))


def test_an_unknown_level_lists_ours():
    with pytest.raises(UsageError, match="garden, pillars"):
        levels.MazeOption().read("nowhere", may_open_a_file=True)
