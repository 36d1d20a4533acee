"""Store the shapes of Heat's printed tracks. Run it after changing a track, or how a shape is worked out."""

from pathlib import Path
from textwrap import fill

from rulebook.heat.engine import ENGINE
from rulebook_widgets.heat.board import bending, layout


def main() -> None:
    entries = ["# Written by tools/heat_outlines.py."]
    for track in ENGINE.shipped.parts.tracks.values():
        points = " ".join(f"{point:.3f}" for point in bending.bent(track.spaces, track.corners))
        key, lines = layout.shape_key(track.spaces, track.corners), fill(points, 120, break_on_hyphens=False)
        entries.append(f'# {track.name}\n"{key}" = """\n{lines}"""')
    Path(layout.__file__).with_name("outlines.toml").write_text("\n\n".join(entries) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
