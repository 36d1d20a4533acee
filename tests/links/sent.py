"""Games to share, and the link that a screen shows."""

import html
import re
from functools import cache
from random import Random

import pytest

import rulebook
from rulebook.files.addresses import fragment
from rulebook.games import engine_named
from rulebook_widgets import screens
from tests.kit import random_play

SITE = "https://example.org/games/rulebook/"
SETUPS = {
    "fuego": {"players": 4, "caliente": "each-round"},
    "heat": {"players": 3, "legends": 1, "garage": "advanced", "weather": True, "laps": 1},
    "blood-rage": {"players": 4, "first_draft": True},
    "fired-up": {"players": 3, "powers": True, "delayed_reveal": True},
}
every_game = pytest.mark.parametrize("name", rulebook.GAMES)


@cache
def moments(name):
    """The last of each kind of decision in a game, and its end."""
    game = rulebook.new_game(name, seed=2, **SETUPS[name])
    return [*{moment.next_step: moment.copy() for moment in random_play(game, Random(2))}.values(), game]


def played(name, moves=12, **options):
    game, rng = rulebook.new_game(name, **{"seed": 6, **SETUPS[name], **options}), Random(5)
    for _ in range(moves):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game


def link_on(panel):
    found = re.search(r'aria-label="The link">([^<]*)<', panel.html())
    return found and html.unescape(found[1])


def opened(link):
    """As the browser edition and a notebook open it."""
    return screens.or_message(lambda: screens.PANELS["open_link"](link))


def words(panel):
    return panel.html().striptags()


def written(name, page, content):
    """A link with any content at all."""
    return SITE + fragment(engine_named(name), page, content)
