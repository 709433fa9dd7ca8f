"""The toy: what hands and keys can do to the bodies in the box."""

from collections import deque
from math import isqrt

from arcade.games.bounce.physics import STEP_MS, UNIT, Ball, PhysicsBox, scaled
from arcade.kit import GameStatus, Rng

SIDE = 500  # of the original's box, and the least of ours
RADII = {
    "Earth": 58,
    "Sun": 88,
    "Mercury": 32,
    "Venus": 50,
    "Mars": 42,
    "Jupiter": 76,
    "Saturn": 64,
    "Uranus": 52,
    "Neptune": 50,
}

_THROW_MS = 100
_HARD_HIT = 13 * UNIT
_KEY_PUSH = 5 * UNIT
_KEY_CARRY = 25 * UNIT
_KEY_SPIN = 3 * UNIT
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REST_STEPS = 50
_REST_DISTANCE = 2 * UNIT

Point = tuple[int, int]


class BounceGame:
    def __init__(self, seed: int) -> None:
        self.box = PhysicsBox(SIDE * UNIT, SIDE * UNIT)
        self.selected = Ball("Earth", RADII["Earth"], 100 * UNIT, 150 * UNIT, 2 * UNIT, 4 * UNIT)
        self.box.bodies.append(self.selected)
        self.held: Ball | None = None
        self.shaken_ms: int | None = None
        self._rng = Rng(seed)
        self._due: int | None = STEP_MS
        self._hand: Point = (0, 0)  # where the held body's centre is wanted
        self._grip: Point = (0, 0)  # from the pointer to that centre
        self._trail: deque[tuple[int, Point]] = deque()  # of the pressed pointer
        self._steps_watched = 0
        self._places: list[tuple[int, int, int]] = []

    def due(self) -> int | None:
        return self._due

    def tick(self) -> None:
        assert self._due is not None
        if body := self.held:
            # It is pulled, not placed, so that it cannot crush others into a wall.
            body.vx, body.vy = (self._hand[0] - body.x) // 3, (self._hand[1] - body.y) // 3
            self.box.disturbed()
        self.box.step()
        if self.box.hardest_hit > _HARD_HIT and not self.held:
            self.shaken_ms = self._due
        self._due = None if self._at_rest() else self._due + STEP_MS

    def act(self, now: int, action: str) -> None:
        match action.split():
            case ["size", width, height]:
                self._resize(max(int(width), SIDE) * UNIT, max(int(height), SIDE) * UNIT)
            case ["grab", x, y]:
                self._grab(now, (int(x) * UNIT, int(y) * UNIT))
            case ["drag", x, y] if self._trail:
                self._drag(now, (int(x) * UNIT, int(y) * UNIT))
            case ["release"] if self._trail:
                self._let_go(self._pointer_velocity(now))
            case _:
                self._press(action)
        self.box.disturbed()
        self._due = self._due or now + STEP_MS
        self._steps_watched, self._places = 0, []

    def status(self) -> GameStatus:
        return GameStatus(0, "running", {"bodies": len(self.box.bodies)})

    def _press(self, action: str) -> None:
        body, bodies = self.selected, self.box.bodies
        if action in _ARROWS and self.held:
            dx, dy = _ARROWS[action]
            self._hand = body.x + dx * _KEY_CARRY, body.y + dy * _KEY_CARRY
        elif action in _ARROWS:
            dx, dy = _ARROWS[action]
            body.vx += dx * _KEY_PUSH
            body.vy += dy * _KEY_PUSH
            body.limit_speed()
        elif action == "lift" and self.held:
            self._let_go((0, 0))
        elif action == "lift":
            self.held, self._hand = body, (body.x, body.y)
        elif action in ("spin-left", "spin-right"):
            spin = body.spin + (_KEY_SPIN if action == "spin-right" else -_KEY_SPIN)
            body.spin = max(-4 * _KEY_SPIN, min(spin, 4 * _KEY_SPIN))
        elif action == "next":
            self.held, self.selected = None, bodies[(bodies.index(body) + 1) % len(bodies)]
        elif action == "add" and len(bodies) < len(RADII):
            self._add()
        elif action == "remove" and len(bodies) > 1:
            bodies.remove(body)
            self.held, self.selected = None, bodies[-1]
        elif action == "resistance":
            self.box.resistance = not self.box.resistance

    def _add(self) -> None:
        bodies = self.box.bodies
        name = next(name for name in RADII if all(body.name != name for body in bodies))
        radius = RADII[name] * UNIT

        def clearance(place: Point) -> int:
            gaps = (isqrt((b.x - place[0]) ** 2 + (b.y - place[1]) ** 2) - b.radius for b in bodies)
            return min(*gaps, radius)

        places = [
            (x, y)
            for y in range(radius, self.box.height - radius, radius)
            for x in self._rng.shuffled(range(radius, self.box.width - radius, radius // 2))
        ]
        drift = (self._rng.below(5) - 2) * UNIT
        self.held = None
        self.selected = Ball(name, RADII[name], *max(places, key=clearance), drift)
        bodies.append(self.selected)

    def _resize(self, width: int, height: int) -> None:
        for body in self.box.bodies:
            body.x = min(body.x, width - body.radius)
            body.y = min(body.y, height - body.radius)
        self.box.width, self.box.height = width, height

    def _under(self, point: Point) -> Ball | None:
        x, y = point
        hits = (b for b in self.box.bodies if (b.x - x) ** 2 + (b.y - y) ** 2 <= b.radius**2)
        return next(hits, None)

    def _grab(self, now: int, point: Point) -> None:
        self._trail = deque([(now, point)])
        self.held = body = self._under(point)
        if body:
            self.selected, self._hand = body, (body.x, body.y)
            self._grip = body.x - point[0], body.y - point[1]

    def _drag(self, now: int, point: Point) -> None:
        before = self._trail[-1][1]
        self._trail.append((now, point))
        velocity = self._pointer_velocity(now)
        if self.held:
            self._hand = point[0] + self._grip[0], point[1] + self._grip[1]
            return
        for part in range(1, 17):  # a quick pointer jumps many cells at once
            x, y = (a + (b - a) * part // 16 for a, b in zip(before, point, strict=True))
            if body := self._under((x, y)):
                self._bat(body, body.x - x, body.y - y, velocity)
                return

    def _bat(self, body: Ball, dx: int, dy: int, velocity: Point) -> None:
        """The pointer is a bat of endless weight; a glancing blow gives spin."""
        distance = isqrt(dx * dx + dy * dy) or 1
        vx, vy = velocity[0] - body.vx, velocity[1] - body.vy
        closing = scaled(vx * dx + vy * dy, 1, distance)
        if closing > 0:
            body.vx += scaled(2 * closing, dx, distance)
            body.vy += scaled(2 * closing, dy, distance)
            body.spin += scaled(vx * dy - vy * dx, 1, 2 * distance)
            body.limit_speed()
            self.selected = body

    def _pointer_velocity(self, now: int) -> Point:
        trail = self._trail
        while len(trail) > 1 and trail[1][0] <= now - _THROW_MS:
            trail.popleft()
        (x0, y0), (x1, y1) = trail[0][1], trail[-1][1]
        return scaled(x1 - x0, STEP_MS, _THROW_MS), scaled(y1 - y0, STEP_MS, _THROW_MS)

    def _let_go(self, velocity: Point) -> None:
        if self.held:
            self.held.vx, self.held.vy = velocity
            self.held.limit_speed()
        self.held = None
        self._trail.clear()

    def _at_rest(self) -> bool:
        """Whether no body has moved for a while. Speeds never reach 0 in a pile, so use places."""
        places = [(body.x, body.y, body.rolled) for body in self.box.bodies]
        strayed = not self._places or any(
            abs(now - then) > _REST_DISTANCE
            for place, earlier in zip(places, self._places, strict=True)
            for now, then in zip(place, earlier, strict=True)
        )
        if strayed:
            self._places, self._steps_watched = places, 0
        self._steps_watched += 1
        return self._steps_watched > _REST_STEPS
