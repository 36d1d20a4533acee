"""Browser tests never skip: without a Chromium they fail."""

import pytest

from tests.browser.driver import Visitor, chromium, serving


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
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
