"""Telling those who wait for a match that somebody has come."""

from arcade.rooms.roster import RoomMember

_BELL_GAP_MS = 5000  # or somebody who goes in and out would keep it ringing


def call_for(member: RoomMember, others: list[RoomMember], game: str) -> str:
    """Words that bring back a member who has stepped out, or "" if nobody needs them."""
    room = f"your {game.capitalize()} room"
    if ready := [other for other in others if other.is_ready]:
        return f"{_names_and_verb(ready, 'is', 'are')} ready in {room}"
    if new := [other for other in others if other.came_at >= member.stepped_out_at]:
        return f"{_names_and_verb(new, 'has', 'have')} come to {room}"
    return ""


def ring(member: RoomMember, now: int) -> None:
    if member.person and now >= member.next_bell_at:
        member.next_bell_at = now + _BELL_GAP_MS
        member.person.ring_bell()


def _names_and_verb(members: list[RoomMember], of_one: str, of_several: str) -> str:
    first, *others = [member.name for member in members]
    if not others:
        return f"{first} {of_one}"
    rest = others[0] if len(others) == 1 else f"{len(others)} others"
    return f"{first} and {rest} {of_several}"
