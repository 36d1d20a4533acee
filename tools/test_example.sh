#!/usr/bin/env bash
# The example game's own tests, on a copy that pip installs apart, so that .venv keeps only our four games.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv/bin/python}
apart=$(mktemp -d)
trap 'rm -rf "$apart"' EXIT
cp -r examples/pig "$apart/source"
"$python" -m pip install -q --no-deps --target "$apart/installed" "$apart/source"
PYTHONPATH="$apart/installed${PYTHONPATH:+:$PYTHONPATH}" "$python" -m pytest "$apart/source/tests" "$@"
