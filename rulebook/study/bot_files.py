"""A user's own bot, named on the command line as `module:function` or `file.py:function`."""

from __future__ import annotations

import importlib
import sys
import traceback
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from rulebook.core.disk import as_path
from rulebook.core.errors import RulebookError, quoted, suggest
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.study.bots import Bot


class ImportedBot:
    """It holds only where to find the function, so that each worker process can import it again."""

    def __init__(self, source: str, name: str) -> None:
        self.source, self.__name__ = source, name
        _function(source, name)

    def __call__(self, view: View[Any], moves: list[Move]) -> Move | str:
        try:
            return _function(self.source, self.__name__)(view, moves)
        except (Exception, SystemExit) as error:  # the user's code may raise anything
            raise RulebookError(f"The bot {self.__name__} failed: {_described(error)}") from None


def bot_from_text(text: str) -> str | Bot:
    """The user's function, or else the text, which should name a built-in bot."""
    source, colon, name = (part.strip() for part in text.rpartition(":"))
    if text.strip().endswith(".py") or (colon and not (source and name)):
        raise RulebookError(f"Name your bot as file.py:function or module:function, not {quoted(text)}.")
    return ImportedBot(source, name) if colon else name


def _function(source: str, name: str) -> Bot:
    names = vars(_module(source))
    if not callable(names.get(name)):
        public = (key for key, value in names.items() if callable(value) and not key.startswith("_"))
        raise RulebookError(f"{source} has no function {quoted(name)}. {suggest(name, public)}")
    bot: Bot = names[name]
    return bot


@cache
def _module(source: str) -> ModuleType:
    """As Python does, run it once, and look first beside the file, or for a module in the working folder."""
    file = as_path(source).absolute() if source.endswith(".py") else None
    if file is not None and not file.is_file():
        raise RulebookError(f"There is no file {source}.")
    sys.path.insert(0, str(Path.cwd() if file is None else file.parent))
    try:
        return importlib.import_module(source) if file is None else _run_file(file)
    except (Exception, SystemExit) as error:
        raise RulebookError(f"Cannot import {source}: {_described(error)}") from None


def _run_file(file: Path) -> ModuleType:
    spec = spec_from_file_location(f"rulebook_bot_{file.stem}", file)
    assert spec is not None and spec.loader is not None, "a .py file has a loader"
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _described(error: BaseException) -> str:
    """The error, and the last line of the user's own file that led to it."""
    ours = {__file__, importlib.__file__}
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename not in ours and not frame.filename.startswith("<")]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"
