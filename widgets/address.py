"""Where this project is published. After changing `REPOSITORY`, run `tools/address.py` to mend the README's links."""

import os

REPOSITORY = "OWNER/rulebook"
"""On GitHub."""


def is_published() -> bool:
    """Whether `site` is a real address, and not the placeholder's."""
    return bool(os.environ.get("RULEBOOK_SITE")) or not REPOSITORY.startswith("OWNER/")


def site() -> str:
    """The browser edition's address: `RULEBOOK_SITE`, which that edition sets to its own, or else GitHub Pages'."""
    owner, _, name = REPOSITORY.partition("/")
    return os.environ.get("RULEBOOK_SITE") or f"https://{owner}.github.io/{name}/"
