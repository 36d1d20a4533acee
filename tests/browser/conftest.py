"""Browser tests never skip: without a Chromium they fail."""

from pathlib import Path

import pytest

from tests.browser.driver import Visitor, chromium, serving


def pytest_collection_modifyitems(items):
    """A real server and browser can miss a beat on a busy machine. A second try shows in the summary as a rerun."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def browser():
    with chromium(light=True) as launched:
        yield launched


@pytest.fixture
def app():
    with serving("app") as server:
        yield server


@pytest.fixture
def visitor(browser, app):
    visiting = Visitor(browser, app)
    yield visiting
    visiting.page.close()
