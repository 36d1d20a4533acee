import pytest

from tests.links.sent import SITE


@pytest.fixture(autouse=True)
def published(monkeypatch):
    monkeypatch.setenv("RULEBOOK_SITE", SITE)


@pytest.fixture(autouse=True)
def no_code(monkeypatch):
    """A QR code takes a tenth of a second. `tests/browser/` shows a real one."""
    monkeypatch.setattr("rulebook_widgets.sharing.share.qr_code", lambda link: "[QR code]")
