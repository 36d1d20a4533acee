#!/usr/bin/env bash
# The tests of the rules, on a compiled copy that pip installs apart from .venv and from the source.
# COMPILED=DIR tests a copy that is installed already. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
python=$(realpath -s "$(command -v "${PYTHON:-.venv/bin/python}")")
apart=$(mktemp -d)
trap 'rm -rf "$apart"' EXIT

if [ -z "${COMPILED:-}" ]; then
  refusal=$(RULEBOOK_COMPILE=1 CC=no-such-compiler "$python" -m pip install -q --dry-run --no-deps . 2>&1 || true)
  grep -q "needs a C compiler" <<< "$refusal" || { echo "No clear refusal without a compiler: $refusal"; exit 1; }
  COMPILED=$apart/installed
  RULEBOOK_COMPILE=1 MYPYC_OPT_LEVEL=0 "$python" -m pip install -q --no-deps --target "$COMPILED" .
fi
PYTHONPATH=$(realpath "$COMPILED")
export PYTHONPATH RULEBOOK_EXPECT_COMPILED=1

mkdir "$apart/project"
cp -r conftest.py pyproject.toml docs examples tests tools "$apart/project"
cd "$apart/project"
"$python" -m pytest tests/test_{build,playthroughs,public_names}.py tests/{fuego,heat,blood_rage,fired_up} \
  tests/core/test_{game,saves}.py tests/study/test_analysis.py \
  --ignore-glob='*/test_'{screens,board,layout,owners_box,forms,marks}.py "$@"

"$python" -m pip install -q --no-deps --target "$apart/pig" examples/pig
PYTHONPATH=$PYTHONPATH:$apart/pig "$python" -m pytest examples/pig/tests "$@"
