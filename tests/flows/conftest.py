import pytest

from tests.support.fake_host import FakeHost


@pytest.fixture
def host():
    return FakeHost()
