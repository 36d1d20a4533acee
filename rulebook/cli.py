"""The `rulebook` command."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import sys
import textwrap
from collections.abc import Sequence
from typing import Any, NoReturn

from rulebook import Results, RulebookError, Tournament, load, rules, simulate, tournament
from rulebook.core.disk import as_path, check_writable, standard_stream
from rulebook.core.events import listed
from rulebook.core.values import Value
from rulebook.registry import engine_named, for_each_game
from rulebook.study.bot_files import bot_from_text

BAD_INPUT = 2
BOTS_HELP = "random, heuristic, search, or your own as file.py:function or module:function"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RulebookError(f"{message} (see '{self.prog} --help')")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="rulebook", description="Learn Fuego, Heat, Blood Rage and Fired Up by playing them.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    lab = commands.add_parser("lab", help="open the lessons in JupyterLab")
    lab.add_argument("--dir", default="~/rulebook-lessons", help="your copy of the lessons (default: %(default)s)")
    lab.set_defaults(run=_lab)
    app = commands.add_parser("app", help="open the lessons with no code on screen")
    app.set_defaults(run=_app)
    for server in (lab, app):
        server.add_argument("--no-browser", action="store_true", help="only print the address")
        server.add_argument("--port", metavar="N")

    commands.add_parser("games", help="list the installed games, and any that cannot be used").set_defaults(run=_games)

    search = commands.add_parser("rules", help="list a game's rules, or search them")
    search.add_argument("game")
    search.add_argument("words", nargs="*", help="a question in your own words")
    search.add_argument("--json", action="store_true")
    search.set_defaults(run=_rules)

    games = commands.add_parser("simulate", help="play many games between bots")
    games.add_argument("--games", metavar="N", default=100)
    games.add_argument("--bots", metavar="A,B,...", default="random", help=f"by seat: {BOTS_HELP}")
    games.add_argument("--rotate", action="store_true", help="give every bot each seat, and each partner, in turn")
    games.set_defaults(run=_simulate)
    league = commands.add_parser("tournament", help="rate bots in a round robin")
    league.add_argument("--games", metavar="N", default=200, help="for each pair of bots (default: %(default)s)")
    league.add_argument("--bots", metavar="A,B,...", required=True, help=f"two or more: {BOTS_HELP}")
    league.set_defaults(run=_tournament)
    for series in (games, league):
        series.add_argument("game")
        series.add_argument("--players", metavar="N")
        series.add_argument("--seed", metavar="N")
        series.add_argument("--jobs", metavar="N", default=1, help="processes to use")
        series.add_argument("--option", metavar="NAME=VALUE", action="append", default=[], help="a game option")
        series.add_argument("--components", metavar="FILE", help="your own component values")
        series.add_argument("--csv", metavar="FILE", help="write one row a game")
        series.add_argument("--json", action="store_true")

    replay = commands.add_parser("replay", help="print a saved game, move by move")
    replay.add_argument("file")
    replay.add_argument("--html", metavar="FILE", help="write one web page that replays it, instead")
    replay.set_defaults(run=_replay)

    site = commands.add_parser("site", help="write the static reference, for a phone at the table")
    site.add_argument("dir")
    site.set_defaults(run=_site)

    web = commands.add_parser("web", help="write the browser edition, a static site for any file host")
    web.add_argument("dir")
    web.add_argument("--runtimes", metavar="FOLDER", help="take Pyodide and plotly.js from here, not through npm")
    web.set_defaults(run=_web)

    export = commands.add_parser("export", help="write your progress, games, puzzles and box as one zip file")
    export.set_defaults(run=_export)
    merge = commands.add_parser("import", help="add an exported file to your progress, games, puzzles and box")
    merge.set_defaults(run=_import)
    for carrying in (export, merge):
        carrying.add_argument("file")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        parser = _parser()
        options, rest = parser.parse_known_args(arguments)
        if options.run is _rules and not any(word.startswith("--") for word in rest):
            options.words += rest  # words may follow --json
        elif rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        status = int(options.run(options) or 0)
        sys.stdout.flush()
        return status
    except RulebookError as error:
        print("rulebook:", *str(error).split(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _port(options: argparse.Namespace) -> int | None:
    return None if options.port is None else Value(options.port, ("--port",)).integer(1, 65535)


def _lab(options: argparse.Namespace) -> int:
    from rulebook_widgets import launch

    return launch.lab(as_path(options.dir), _port(options), not options.no_browser)


def _app(options: argparse.Namespace) -> int:
    from rulebook_widgets import launch

    return launch.app(_port(options), not options.no_browser)


def _site(options: argparse.Namespace) -> None:
    from rulebook_widgets.reference.site import write_site

    print(f"Open {write_site(as_path(options.dir))}")


def _web(options: argparse.Namespace) -> None:
    from rulebook_widgets.web.build import write_web

    runtimes = None if options.runtimes is None else as_path(options.runtimes)
    folder = write_web(as_path(options.dir), runtimes, report=lambda words: print(words, flush=True))
    print(f"Wrote {folder}. Put it on any file host, or try it with:")
    print(f"python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")


def _export(options: argparse.Namespace) -> None:
    from rulebook_widgets.keeping.your_files import export_to

    words = export_to(as_path(options.file))
    print(words, file=sys.stderr if standard_stream(options.file) else None)


def _import(options: argparse.Namespace) -> None:
    from rulebook_widgets.keeping.your_files import import_from

    print(*import_from(as_path(options.file)), sep="\n")


def _games(options: argparse.Namespace) -> int:
    engines, problems = for_each_game(engine_named)
    for name, engine in engines.items():
        print(f"{name}: {engine.title}")
    for problem in problems:
        print("rulebook:", *problem.split(), file=sys.stderr)
    return BAD_INPUT if problems else 0


def _rules(options: argparse.Namespace) -> None:
    found = rules(options.game, " ".join(options.words).strip() or None)
    if options.json:
        print(json.dumps([rule.to_dict() for rule in found], indent=1))
    elif not found:
        print("Nothing found.")
    else:
        for rule in found:
            print(f"{rule.number} {rule.title} [{rule.id}, {rule.source}]")
            print(textwrap.indent(textwrap.fill(rule.text, 96), "    "))


def _simulate(options: argparse.Namespace) -> None:
    bots = [bot_from_text(bot) for bot in options.bots.split(",")]
    players = options.players or (len(bots) if len(bots) > 1 else None)
    arguments = _series_arguments(options, players)
    _report(simulate(bots=bots, rotate=options.rotate, keep_rows=options.csv is not None, **arguments), options)


def _tournament(options: argparse.Namespace) -> None:
    texts = [text.strip() for text in options.bots.split(",")]
    if len(set(texts)) < len(texts):
        raise RulebookError(f"The bot {max(texts, key=texts.count)} is given twice.")
    bots = {text: bot_from_text(text) for text in texts}
    _report(tournament(bots=bots, **_series_arguments(options, options.players)), options)


def _series_arguments(options: argparse.Namespace, players: str | int | None) -> dict[str, Any]:
    stated = {name: value or True for name, _, value in (option.partition("=") for option in options.option)}
    if options.csv is not None:
        check_writable(options.csv)
    as_given = {name: getattr(options, name) for name in ("games", "seed", "jobs", "components")}
    position = {"game": options.game, "players": players, "options": stated}
    return {"game": position, "progress": sys.stderr.isatty(), **as_given}


def _report(results: Results | Tournament, options: argparse.Namespace) -> None:
    rows_take_stdout = options.csv is not None and standard_stream(options.csv) is sys.stdout
    print(json.dumps(results.to_dict()) if options.json else results, file=sys.stderr if rows_take_stdout else None)
    if options.csv is not None:
        results.to_csv(options.csv)


def _replay(options: argparse.Namespace) -> None:
    game = load(options.file)
    if options.html is not None:
        from rulebook_widgets.sharing.sending import save_replay

        return save_replay(game, options.html)
    names = game.engine.event.seat_names
    if game.notice:
        print(game.notice)
    for step in game.entry.line():
        if step.move is not None and step.seat is not None:
            print(f"{names[step.seat] if step.seat >= 0 else 'Chance'}: {step.move}")
        for event in step.events:
            print(f"    {event} [{event.rule}]")
    print(f"Won by {listed([names[seat] for seat in game.winners])}." if game.is_over else f"Unfinished: {game!r}")
