import re

import pytest

from tests.support.games import ROOT
from tests.support.manual import PAGES, prose_of


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        yield target.resolve().relative_to(ROOT.resolve()).as_posix(), anchor


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for target, anchor in links_in(page):
        assert (ROOT / target).exists()
        assert not anchor or anchor in anchors_in(target), f"{target}#{anchor}"


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links_in(page) if target != page}
    pictures = {f"docs/pictures/{path.name}" for path in (ROOT / "docs/pictures").iterdir()}
    assert {*PAGES, *pictures} <= linked


@pytest.mark.parametrize("page", [page for page in PAGES if page != "CHANGELOG.md"])
def test_every_source_file_that_is_named_exists(page):
    paths = [path.as_posix() for top in ROOT.glob("[a-z]*") for path in top.rglob("*.py")]
    made_by_the_reader = ("fifty.py", "mine.py")
    for name in re.findall(r"`([\w/]+\.py)`", prose_of(page)):
        assert name.endswith(made_by_the_reader) or any(p.endswith(f"/{name}") for p in paths), name
