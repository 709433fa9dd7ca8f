"""Calling members back to their room, and ringing their terminal's bell."""

from arcade.host.rooms.roster import PLAYING_ALONE, WAIT_FOR_THE_REST_MS, RoomMember

_BELL_GAP_MS = 5000  # Without a gap, somebody who goes in and out could keep the bell ringing.


def renew(present: list[RoomMember], game: str, now: int) -> None:
    """Update the call of each member who has stepped out, and ring the bell for a new call."""
    for member in present:
        others = [other for other in present if other is not member]
        call = _call_for(member, others, game) if member.elsewhere else ""
        if member.person and call != member.person.call:
            member.person.call = call
            member.called_at = (member.called_at or now) if call else None
            if call:
                _ring(member, now)


def ring_for_those_who_wait(present: list[RoomMember], now: int) -> None:
    """Ring for the members who wait for a match, as they may be looking at another window."""
    for member in present:
        if member.waits_for_a_match:
            _ring(member, now)


def ring_for_those_asked_again(present: list[RoomMember], now: int) -> None:
    """If anybody is ready, ring for the members whose Ready has timed out."""
    if any(member.is_ready for member in present):
        ring_for_those_who_wait([member for member in present if member.was_ready], now)


def is_awaited(member: RoomMember, now: int) -> bool:
    """Whether the next match should wait for this member.

    A member who ignores a call and keeps playing alone is waited for only briefly.
    """
    if member.elsewhere == PLAYING_ALONE and member.called_at:
        return now < member.called_at + WAIT_FOR_THE_REST_MS
    return not member.is_ready


def _call_for(member: RoomMember, others: list[RoomMember], game: str) -> str:
    """The message that calls back a member who has stepped out, or "" if nobody needs them."""
    room = f"your {game.capitalize()} room"
    if ready := [other for other in others if other.is_ready]:
        return f"{_names_and_verb(ready, 'is', 'are')} ready in {room}"
    if new := [other for other in others if other.came_at >= member.stepped_out_at]:
        return f"{_names_and_verb(new, 'has', 'have')} come to {room}"
    return ""


def _ring(member: RoomMember, now: int) -> None:
    if member.person and now >= member.next_bell_at:
        member.next_bell_at = now + _BELL_GAP_MS
        member.person.ring_bell()


def _names_and_verb(members: list[RoomMember], of_one: str, of_several: str) -> str:
    first, *others = [member.name for member in members]
    if not others:
        return f"{first} {of_one}"
    rest = others[0] if len(others) == 1 else f"{len(others)} others"
    return f"{first} and {rest} {of_several}"
