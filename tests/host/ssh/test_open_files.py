import resource

import pytest

from arcade.host.ssh import server

UNLIMITED = 2**63 - 1  # as macOS reports it


@pytest.mark.parametrize(
    ("soft", "hard", "most_accepted", "expected"),
    [
        (256, UNLIMITED, 24_576, 10_240),
        (256, 200_000, 24_576, 10_240),
        (20_000, UNLIMITED, 24_576, 20_000),
        (1024, 524_288, UNLIMITED, 524_288),
        (1024, 4096, UNLIMITED, 4096),
    ],
)
def test_a_host_raises_its_limit_on_open_files(monkeypatch, soft, hard, most_accepted, expected):
    limits = [soft, hard]

    def set_limits(_, wanted):
        if wanted[0] > min(hard, most_accepted):
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_limits)
    server._allow_many_open_files()
    assert limits == [expected, hard]
