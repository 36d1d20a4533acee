#!/usr/bin/env bash
# mypy (strict) on the source. It needs widgets/ under its installed name, so a link stands in for it.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p build/names
[ -e build/names/rulebook_widgets ] || ln -s ../../widgets build/names/rulebook_widgets
export MYPYPATH=build/names:examples/pig
if [ $# -eq 0 ]; then set -- -p rulebook -p rulebook_widgets -p rulebook_pig -p tools -p benchmarks -m run; fi
exec "${PYTHON:-.venv/bin/python}" -m mypy "$@"
