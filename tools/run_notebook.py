"""Run notebooks in place, and store a picture of each chart, so that they read well with no kernel.

python tools/run_notebook.py notebooks/heat/tour.ipynb ...    files, or folders of them
"""

from __future__ import annotations

import argparse
import base64
import os
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

sys.path.insert(0, str(Path(__file__).parent.parent))

from rulebook_widgets.learning.notebooks import METADATA
from rulebook_widgets.ui.charts import CHARTS, PLOTLY
from tools.chart_pictures import Camera

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
library: Any = nbformat


def store(notebooks: Iterable[tuple[Path, str]]) -> None:
    """Run each notebook's text and write it to its file. One that fails leaves its file as it was."""
    with Camera() as camera, ThreadPoolExecutor(1) as own_loop:  # Playwright occupies this thread's event loop
        for file, text in notebooks:
            notebook = library.reads(text, as_version=4)
            file.parent.mkdir(exist_ok=True)
            try:
                own_loop.submit(_execute, notebook, file.parent).result()
            except CellExecutionError as error:
                sys.exit(f"{file} is unchanged, as a cell failed.\n{error}")
            notebook.metadata = METADATA
            for cell in notebook.cells:
                for output in cell.get("outputs", ()):
                    _keep_still(output, camera)
            library.write(notebook, file)
            print(f"{os.path.relpath(file)}: {file.stat().st_size / 1000:.0f} kB", flush=True)


def _execute(notebook: Any, folder: Path) -> None:
    """With this Python, in the notebook's folder, and with an empty home: as nbval will run it."""
    options: dict[str, Any] = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "PATH": path, "RULEBOOK_HOME": home}
        NotebookClient(notebook, kernel_name="python3", **options).execute(cwd=str(folder), env=environment)


def _keep_still(output: Any, camera: Camera) -> None:
    forms = output.get("data", {})
    forms.pop(WIDGET_VIEW, None)
    if charts := [forms[PLOTLY]] if PLOTLY in forms else forms.get(CHARTS, {}).get("charts"):
        picture, width = camera.picture(charts)
        forms["image/png"] = base64.b64encode(picture).decode()
        output.metadata["image/png"] = {"width": width}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    files: list[Path] = []
    for path in parser.parse_args().paths:
        if not path.is_dir() and not (path.is_file() and path.suffix == ".ipynb"):
            parser.error(f"{path} is neither a notebook nor a folder.")
        files += sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]
    store((file, file.read_text(encoding="utf-8")) for file in files if ".ipynb_checkpoints" not in file.parts)


if __name__ == "__main__":
    main()
