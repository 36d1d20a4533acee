"""Write the README's links from `REPOSITORY` in widgets/address.py."""

import os
import re
from pathlib import Path

from rulebook_widgets import address

README = Path(__file__).parent.parent / "README.md"


def mended(readme: str) -> str:
    readme = re.sub(r"(?<=mybinder\.org/v2/gh/)[^/]+/[^/]+", address.REPOSITORY, readme)
    return re.sub(r"(?m)(?<=^\[web\]: ).*", address.site(), readme)


if __name__ == "__main__":
    os.environ.pop("RULEBOOK_SITE", None)
    README.write_text(mended(README.read_text(encoding="utf-8")), encoding="utf-8")
