import pytest

from tests.support.players import Folder


@pytest.fixture
def here(folder):
    return Folder(folder)


@pytest.fixture
def there(tmp_path):
    return Folder(tmp_path / "there")
