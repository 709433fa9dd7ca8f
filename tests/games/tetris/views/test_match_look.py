"""What a Tetris match shows."""

import re
from itertools import combinations, product

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Rect, Region
from arcade.games.tetris import Board
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.match import TetrisMatchView
from arcade.games.tetris.views.match_layout import arrange
from arcade.kit.setup import Seat
from arcade.kit.view import Title, ViewContext
from tests.support.games import drawn, recorder_of, text_of
from tests.support.tetris.matches import attack, frozen, match
from tests.support.tetris.views import LOOKS, marks
from tests.support.tetris.wells import play

ASCII = Appearance(ascii=True)
WIDTHS = [*range(44, 100, 3), 80, 120, 160, 200, 320]
HEIGHTS = [13, 14, 23, 24, 25, 35, 45, 46, 55, 70, 90]


def shown(game, size=(80, 24), look=ASCII, ms=0, **context):
    canvas = Canvas(*size, look)
    view = TetrisMatchView(game, Region(canvas), ViewContext(Title("Title"), **context))
    view.draw(ms)
    return canvas, view


def text(game, *args, **more):
    return text_of(shown(game, *args, **more)[0])


def compared(label, own, rivals):
    """A pattern for a label with both sides' figures on the row below."""
    return rf"{label} .*\n.* {re.escape(own)} +{re.escape(rivals)} "


def overlap(one, other):
    across = max(one.x, other.x) < min(one.right, other.right)
    return across and max(one.y, other.y) < min(one.bottom, other.bottom)


def outline(place, rows):
    """With the walls and the floor."""
    area, height = place.area, place.size.rows(rows)
    return Rect(area.x - 1, area.bottom - height, area.width + 2, height + 1)


@pytest.mark.parametrize("rivals", range(1, 8))
def test_every_window_holds_all_the_parts_apart_and_the_well_at_its_solo_size(rivals):
    for width, height, previews in product(WIDTHS, HEIGHTS, (0, 5)):
        window = Rect(0, 0, width, height)
        own, (boards, names, is_whole) = arrange(window, previews, rivals)
        assert own.well.size == layout.modern(window, previews).well.size
        assert len(boards) + names.height >= rivals and (rivals > 1 or boards)
        assert own.figures.height >= 4 and own.bar_row <= height - (height != 23)
        parts = [outline(own.well, 22), own.title, own.next.area, own.hold.area, own.figures, names]
        parts += [outline(board, 22 if is_whole else 20) for board in boards]
        sky = -1 if height == 45 else 0  # A well gives up a row of its sky rather than shrink.
        for part in parts:
            assert part.y >= (sky if part.height == 45 else 0), window
            assert min(part.x, part.width, part.height) >= 0, window
            assert part.right <= width and part.bottom <= own.bar_row, window
        assert not any(overlap(*pair) for pair in combinations(parts, 2)), window


@pytest.mark.parametrize(
    "size, rivals, columns",
    [
        ((80, 24), 1, [2]),
        ((80, 24), 4, [1] * 4),
        ((80, 24), 7, [1] * 3),
        ((44, 14), 2, [1]),
        ((44, 14), 7, []),
        ((200, 55), 3, [2] * 3),
        ((200, 55), 7, [2] * 7),
        ((320, 90), 7, [2] * 7),
    ],
)
def test_opponents_get_the_boards_that_fit(size, rivals, columns):
    _, rival_layout = arrange(Rect(0, 0, *size), 5, rivals)
    assert [board.size.columns for board in rival_layout.boards] == columns


@pytest.mark.parametrize("size", [(44, 13), (46, 24), (60, 24), (80, 24), (200, 55)])
@pytest.mark.parametrize("seats", [2, 4, 8])
def test_it_shows_who_attacks_who_was_hit_and_who_is_next(size, seats):
    game = match(seats)
    attack(game, 0)
    game.wells[0].receive(0, 3, seats - 1)
    picture = text(game, size, best="level 12")
    expected = [
        "4 sent to p1",
        f"p{seats - 1} sends 3",
        "You",
        "level 12 bot" if size[0] >= 80 else "Best level 12",
    ]
    assert [words for words in expected if words not in picture] == [], picture
    assert all(f"p{seat}" in picture for seat in range(1, seats))
    assert (">p2" in picture) == (seats > 2) and "Score 800" in picture
    later = text(game, size, ms=2000)
    assert "sent to" not in later and "sends 3" in later and "Best" not in later


def test_an_attacker_is_named_though_the_rows_have_risen():
    game = match()
    attack(game, 3)
    play(game, (500, "1 drop"))
    assert "p3 sends 4" in text(game, ms=1999) and "sends" not in text(game, ms=2000)


@pytest.mark.parametrize("seats, marks_of_four_rows", [(2, 4), (4, 2)])
def test_meters_show_what_waits(seats, marks_of_four_rows):
    game = match(seats)
    game.wells[1].receive(0, 4, None)
    assert text(game).count("!") == marks_of_four_rows
    assert text(game, seat=1).count("!") == 4


def test_the_living_get_the_boards_and_the_others_a_place():
    game = match(8)
    game.wells[7].board = Board.from_picture(["#........."] * 12)

    def on_boards():
        return re.findall(r"[-+] ?>?(p\d) -", text(game))

    assert on_boards() == ["p1", "p2", "p3"]
    assert re.search(r"p7 +12", text(game, (44, 13)))
    play(game, (1, "5 leave"), (2, "3 leave"))
    assert on_boards() == ["p1", "p5", "p3"]
    assert "8th p4" in text(game) and "7th p2" in text(game) and "Alive 6 of 8" in text(game)


def test_a_watcher_sees_the_seats_name_and_handicap():
    picture = text(match(3, (100, 50)), seat=1, is_watched=True)
    assert "------- p1 -------" in picture and "You" not in picture and "Handicap half" in picture


def test_sudden_death_is_announced():
    game = frozen(match())
    assert "Sudden" not in text(game, ms=179_999) and "Sudden death" in text(game, ms=180_000)


@pytest.mark.parametrize("seats", [2, 8])
def test_a_covered_match_shows_nothing_to_plan_with(seats):
    game = match(seats)
    before = text(game, covered=True)
    for well in game.wells:
        well.board = Board.from_picture(["#........."] * 12)
        well.receive(0, 4, None)
    assert text(game, covered=True) == before and "[]" not in before


def test_long_and_wide_names_stay_on_their_floor():
    game = TetrisMatch(1, [Seat("ada"), Seat("漢字" * 8), Seat("w" * 20), Seat("bob")])
    picture = text(game, look=Appearance())
    assert "└►漢字漢字~┘" in picture and "└wwwwwwwww~┘" in picture


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size, seats", [((80, 24), 2), ((80, 24), 8), ((44, 13), 8)])
def test_a_picture_drawn_bit_by_bit_equals_a_fresh_one(size, seats, look):
    bots = [Seat("漢字" * seat + "x", 15) for seat in range(1, seats)]
    recorder = recorder_of("tetris", "versus", bot=True, seats=(Seat("ada"), *bots))
    canvas, view = shown(recorder.game, size, look)
    for ms in range(0, 16_000, 130):
        recorder.advance(ms)
        if ms == 13_000:
            recorder.act("2 leave")
        view.draw(ms)
        if ms % 1300 in (0, 130):
            fresh = shown(recorder.game, size, look, ms)[0]
            assert marks(canvas, view.region.area) == marks(fresh, view.region.area), ms


def test_a_still_match_draws_only_its_clock():
    canvas, view = shown(match(8))
    canvas.take_changes()
    view.draw(999)
    assert canvas.take_changes()[1] == []
    view.draw(1000)
    assert [stroke[2] for stroke in canvas.take_changes()[1]] == ["0:01"]


def test_the_duel_can_be_followed_from_the_bots_seat():
    recorder = recorder_of("tetris", "versus")
    recorder.game.wells[1].score = 77
    recorder.game.wells[1].receive(0, 1, sender=0)
    picture = drawn(recorder, context=ViewContext(Title(""), seat=1, is_watched=True, player="ada"))
    assert re.search(r"!.{20}\|.*\n.* Bot .*ada ", picture) and "Score 77" in picture
    assert re.search(r" You .* Bot ", drawn(recorder))


@pytest.mark.parametrize("size", [(44, 16), (80, 24), (160, 48)])
def test_attack_and_pace_are_shown_for_both_sides_if_there_is_room(size):
    game = match(2)
    for well, (sent, pieces) in zip(game.wells, [(3, 15), (10, 66)], strict=True):
        well.figures.update(sent=sent, pieces=pieces)
        well.attack = sent + 4  # Four rows went into cancelling.
    picture = text(game, size, ms=30_000)
    rows = ("Rows sent", "3", "10"), ("Attack/min", "14", "28"), ("Pieces/s", "0.5", "2.2")
    both = "You +p1", *[compared(*row) for row in rows]
    for row in both if size[1] >= 24 else ("Rows sent 3", "Attack/min 14"):
        assert re.search(row, picture), picture


def test_a_rivals_pace_runs_on_after_the_followed_seat_is_out():
    game = match(3)
    game.act(1000, "1 leave")
    for well in game.wells:
        well.figures.update(pieces=30)
    assert re.search(compared("Pieces/s", "30.0", "1.0"), text(game, ms=30_000))


def test_a_large_window_shows_all_seven_rivals_in_full_cells():
    _, (boards, *_) = arrange(Rect(0, 0, 160, 48), 5, 7)
    assert [board.size.columns for board in boards] == [2] * 7
