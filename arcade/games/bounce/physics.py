"""Round bodies in a box, in fixed point. Lengths are in 1/UNIT of the original's pixels, y runs
down, and speeds are per step."""

from itertools import combinations
from math import isqrt

UNIT = 4096
STEP_MS = 10
GRAVITY = UNIT // 8
TOP_SPEED = 24 * UNIT  # less than the smallest radius, so nothing passes through anything

# Resistances, as the thousandths of a speed that are kept.
_AIR = 999
_BUMP = 740
_ROLLING = 988
_LEANING = 900

_NO_BOUNCE = UNIT  # a slower hit is a body at rest on another
_STUCK = UNIT // 3  # a slower rim does not turn against its neighbours
_PASSES = 24
_SLACK = UNIT // 4  # overlap that needs no further pass
_NEAR = 8 * UNIT


def scaled(value: int, times: int, over: int) -> int:
    """Rounds toward zero, so that no direction is favoured."""
    product = value * times
    return product // over if product >= 0 else -(-product // over)


class Ball:
    def __init__(self, name: str, radius: int, x: int, y: int, vx: int = 0, vy: int = 0) -> None:
        self.name, self.mass, self.radius = name, radius * radius, radius * UNIT
        self.x, self.y, self.vx, self.vy = x, y, vx, vy
        self.spin = 0  # the speed of its rim, clockwise
        self.rolled = 0  # how far its rim has turned
        self.leaning = False  # on another body, in this step

    def limit_speed(self) -> None:
        square = self.vx**2 + self.vy**2
        if square > TOP_SPEED**2:
            speed = isqrt(square)
            self.vx, self.vy = scaled(self.vx, TOP_SPEED, speed), scaled(self.vy, TOP_SPEED, speed)


class PhysicsBox:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.bodies: list[Ball] = []
        self.resistance = True
        self.hardest_hit = 0  # on a wall, in the last step
        self._kept_energy: int | None = None

    def energy(self) -> int:
        """Twice the energy of motion and height, in the box's own units."""
        heights = sum(b.mass * (self.height - b.radius - b.y) for b in self.bodies)
        return self._motion() + 2 * GRAVITY * heights

    def disturbed(self) -> None:
        """Forget the total energy, because the player has added or removed some."""
        self._kept_energy = None

    def step(self) -> None:
        self.hardest_hit = 0
        if self._kept_energy is None:
            self._kept_energy = self.energy()
        starts = [(body.x, body.y) for body in self.bodies]
        for body in self.bodies:
            (self._fly_with_resistance if self.resistance else self._fly_freely)(body)
            body.rolled += body.spin
        self._collide()
        if self.resistance:
            for body, start in zip(self.bodies, starts, strict=True):
                self._settle(body, *start)
        else:
            self._keep_energy(self._kept_energy)

    def _motion(self) -> int:
        return sum(body.mass * (body.vx**2 + body.vy**2) for body in self.bodies)

    def _fly_with_resistance(self, body: Ball) -> None:
        """The original's step, with a grip on the walls that trades speed for spin."""
        body.vx, body.spin = scaled(body.vx, _AIR, 1000), scaled(body.spin, _AIR, 1000)
        body.vy = scaled(body.vy, _AIR, 1000) + GRAVITY
        body.limit_speed()
        x, y = self._inside(body, body.x + body.vx, body.y + body.vy)
        hit_side, hit_floor_or_top = x != body.x + body.vx, y != body.y + body.vy
        body.x, body.y = x, y
        if hit_side:
            body.vy = self._grip(body, body.vy, -1 if body.vx > 0 else 1, abs(body.vx))
            body.vx = self._rebound(body.vx)
        if hit_floor_or_top:
            body.vx = self._grip(body, body.vx, 1 if body.vy > 0 else -1, abs(body.vy))
            body.vy = self._rebound(body.vy)

    def _rebound(self, speed: int) -> int:
        self.hardest_hit = max(self.hardest_hit, abs(speed))
        return -scaled(speed, _BUMP, 1000) if abs(speed) > _NO_BOUNCE else 0

    @staticmethod
    def _grip(body: Ball, along: int, sense: int, pressure: int) -> int:
        """Move a body's speed along a wall and its spin toward rolling; return that speed."""
        slip = max(-pressure, min(along - sense * body.spin, pressure))
        body.spin = scaled(body.spin + sense * scaled(slip, 2, 3), _ROLLING, 1000)
        return scaled(along - scaled(slip, 1, 3), _ROLLING, 1000)

    def _fly_freely(self, body: Ball) -> None:
        """An exact parabola, and walls that are mirrors."""
        body.limit_speed()
        x, y = body.x + body.vx, body.y + body.vy + GRAVITY // 2
        body.vy += GRAVITY
        body.x, body.y = self._inside(body, x, y)
        if body.x != x:
            body.x, body.vx = 2 * body.x - x, -body.vx
            self.hardest_hit = max(self.hardest_hit, abs(body.vx))
        if body.y != y:
            # Moved back to the wall, it keeps the speed that it had when it got there.
            speed = isqrt(max(body.vy**2 + 2 * GRAVITY * (body.y - y), 0))
            body.vy = speed if body.y > y else -speed
            self.hardest_hit = max(self.hardest_hit, speed)

    def _inside(self, body: Ball, x: int, y: int) -> tuple[int, int]:
        r = body.radius
        return max(r, min(x, self.width - r)), max(r, min(y, self.height - r))

    def _collide(self) -> None:
        """Bounce touching bodies off each other, and push them apart."""
        close = [
            (a, b)
            for a, b in combinations(self.bodies, 2)
            if (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius + _NEAR) ** 2
        ]
        for attempt in range(_PASSES):
            deepest = max([self._part(a, b, attempt == 0) for a, b in close], default=0)
            if deepest <= _SLACK:
                break

    def _settle(self, body: Ball, x: int, y: int) -> None:
        """A slow body that others hold up has only the speed at which it really moved."""
        if body.leaning and body.vx**2 + body.vy**2 < (2 * _NO_BOUNCE) ** 2:
            body.vx = scaled(body.x - x, _LEANING, 1000)
            body.vy = scaled(body.y - y, _LEANING, 1000)
            body.spin = scaled(body.spin, _LEANING, 1000) if abs(body.spin) > _STUCK else 0
        body.leaning = False

    def _part(self, a: Ball, b: Ball, first: bool) -> int:
        dx, dy = b.x - a.x, b.y - a.y
        reach = a.radius + b.radius
        if dx * dx + dy * dy >= reach * reach:
            return 0
        a.leaning = b.leaning = True
        dx = dx or 1  # one body exactly above another must topple, as it would in life
        distance = isqrt(dx * dx + dy * dy)
        closing = scaled((a.vx - b.vx) * dx + (a.vy - b.vy) * dy, 1, distance)
        if closing > 0:
            self._exchange(a, b, dx, dy, distance, closing, first)
        overlap = reach - distance
        push_x, push_y = scaled(dx, overlap, 2 * distance), scaled(dy, overlap, 2 * distance)
        a.x, a.y = self._inside(a, a.x - push_x, a.y - push_y)
        b.x, b.y = self._inside(b, b.x + push_x, b.y + push_y)
        return overlap

    def _exchange(
        self, a: Ball, b: Ball, dx: int, dy: int, distance: int, closing: int, first: bool
    ) -> None:
        slip, kept = 0, 1000
        if self.resistance:
            kept = _BUMP if first and closing > 2 * _NO_BOUNCE else 0
            sliding = scaled((a.vy - b.vy) * dx - (a.vx - b.vx) * dy, 1, distance) + a.spin + b.spin
            slip = scaled(max(-closing, min(sliding, closing)), 1, 3)
        push = closing * (1000 + kept) // 1000
        for body, share in ((a, -b.mass), (b, a.mass)):
            whole = (a.mass + b.mass) * distance
            body.vx += scaled(push * dx - slip * dy, share, whole)
            body.vy += scaled(push * dy + slip * dx, share, whole)
            body.spin -= scaled(2 * slip, abs(share), a.mass + b.mass)

    def _keep_energy(self, wanted: int) -> None:
        """Pushing bodies apart lifts or lowers them; the speeds pay the difference."""
        motion = self._motion()
        allowed = max(motion + wanted - self.energy(), 0)
        if motion:
            ratio = isqrt((allowed << 40) // motion)
            for body in self.bodies:
                body.vx, body.vy = scaled(body.vx, ratio, 1 << 20), scaled(body.vy, ratio, 1 << 20)
