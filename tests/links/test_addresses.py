"""What a link holds, how long it is, and what it survives."""

import json
import textwrap
import zlib
from random import Random
from urllib.parse import quote

import pytest

import rulebook
from benchmarks import links as lengths
from rulebook import RulebookError, Study
from rulebook.files import addresses
from rulebook.games import engine_named
from rulebook_widgets import link_to
from tests.kit import TESTS, damaged
from tests.links.sent import SITE, every_game, moments, opened, played, words, written

KEPT = json.loads((TESTS / "saves" / "links" / "version-2.json").read_text(encoding="utf-8"))
CHATS = {
    "a sentence": lambda link: f"Look at this ({link}), and tell me what you'd play. #gamenight",
    "a full stop": lambda link: f"{link}.",
    "brackets": lambda link: f"<{link}>",
    "markdown": lambda link: f"**[my move]({link})**",
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 20)),
    "quoted in a reply": lambda link: textwrap.indent(textwrap.fill(link, 72), "> "),
    "unseen breaks": lambda link: link[:80] + "\u200b\u00ad".join(textwrap.wrap(link[80:], 30)),
    "escaped": lambda link: quote(link, safe=""),
    "wrapped and escaped": lambda link: quote(textwrap.fill(link, 60), safe=":/#"),
    "a mail filter": lambda link: f"https://example.net/?url={quote(quote(link, safe=''), safe='')}&data=05",
    "a tracker": lambda link: f"{link.replace('#', '?from=chat#')}?utm_source=chat",
    "twice": lambda link: f"{link} {link}",
}


def content_of(link):
    return addresses.read_link(link, engine_named).content.raw


@every_game
def test_every_kind_of_moment_comes_back(name):
    for game in moments(name):
        link = link_to(game)
        assert link.startswith(f"{SITE}#{name}/lab/") and link.rpartition("/")[2].isalnum()
        assert Study.from_text(link).game.position() == game.position()


@every_game
def test_games_that_differ_only_in_secrets_give_one_spoiler_free_link(name):
    differed = 0
    for game in moments(name):
        for seat in (0, game.players - 1, None):
            twin, link = game.sample(seat, seed=7), link_to(game.view(seat))
            differed += twin.position() != game.position()
            assert link_to(twin.view(seat)) == link
            assert content_of(link) == {"position": json.loads(json.dumps(game.view(seat).to_dict()))}
            assert Study.from_text(link).game.view(seat) == game.view(seat)
    assert differed > len(moments(name))


def test_a_position_holds_neither_the_seed_nor_the_past():
    game = played("heat")
    afresh = rulebook.from_position(game.position(), seed=99)
    assert link_to(afresh) == link_to(game) == link_to(game.open_view())


@every_game
def test_a_position_fits_a_chat_message_at_every_count_and_option(name):
    """Part of a game for each set-up, and the fullest to its end. `benchmarks.links` plays them all out."""
    *plain, fullest = lengths.setups(name)
    for seed, setup in enumerate(plain):
        game, rng = lengths.started(name, setup, seed), Random(seed)
        while not game.is_over and game.entry.depth < 60:
            game.play(rng.choice(game.legal_moves()))
        assert len(link_to(game)) < 2000, setup
    assert lengths.longest(lengths.started(name, fullest, 1), every=25) < 2000


@every_game
def test_an_owners_box_with_sixty_changes_travels_with_the_link_and_fits(name):
    box = lengths.owners_box(name, Random(1), most_changed=60)
    game = played(name, 60, components=box)
    assert game.components != rulebook.new_game(name).components and len(link_to(game)) < 2000
    for sent in (game, game.view(0), Study(game)):
        got = Study.from_text(link_to(sent)).game
        assert (got.components, got.stand_ins) == (game.components, [])


@every_game
def test_a_study_comes_back_with_its_lines_notes_log_and_luck(name):
    study = Study(played(name))
    for move in study.game.legal_moves()[:2]:
        study.branch(move, note="<b>Één</b> 🔥\n#fuego/lab/2x")
    study.edit(played(name, 30).position())
    study.play(study.game.legal_moves()[0])
    assert Study.from_text(link_to(study)).text() == study.text()
    assert Study.from_text(study.text()).text() == study.text(), "a note that quotes a link is not taken for one"


@pytest.mark.parametrize("chat", CHATS)
def test_it_survives_a_chat(chat):
    game = played("blood-rage")
    assert opened(CHATS[chat](link_to(game))).game.position() == game.position()


def test_a_link_cut_anywhere_or_with_any_letter_changed_is_refused_or_whole():
    game = played("fuego")
    link, start = link_to(game), len(f"{SITE}#fuego/lab/") + 1
    for end in range(start, len(link)):
        with pytest.raises(RulebookError, match="cut short or damaged"):
            Study.from_text(link[:end])
    for place in range(start, len(link) - addresses.BLOCK_DIGITS):  # the last block ends in padding
        with pytest.raises(RulebookError, match="cut short or damaged"):
            Study.from_text(link[:place] + "ab"[link[place] == "a"] + link[place + 1 :])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (str.lower, "cut short or damaged"),
        (lambda link: link[:100] + "…", "cut short or damaged"),
        (lambda link: link.replace("#fuego", "#heat"), "cut short or damaged"),
        (lambda link: link.replace("#fuego", "#chess"), "'chess', a game that is not installed"),
        (lambda link: link.replace("/lab/", "/quiz/"), "opens no links"),
        (lambda link: link.replace("/lab/", "/referee/"), "cannot use"),
        (lambda link: link.replace("/lab/2", "/lab/3"), "a later Rulebook"),
        (lambda link: link.partition("/lab/")[0], "not a whole Rulebook link"),
        (lambda link: link[:60] + "x" * 5_000_000, "more than Rulebook ever puts in one"),
        (lambda link: None, "Expected a link"),
    ],
)
def test_a_spoilt_link_says_what_is_wrong(spoil, message):
    assert message in words(opened(spoil(link_to(played("fuego")))))


def test_a_small_link_that_unpacks_to_megabytes_is_refused():
    data = addresses._spelt(zlib.compress(b'{"position":' + b" " * 10_000_000, 9))
    assert len(data) < addresses.LONGEST
    assert "more than Rulebook ever puts in one" in words(opened(f"{SITE}#fuego/lab/2{data}"))


def test_a_study_too_long_for_a_link_raises():
    study = Study(played("fuego"))
    for step in range(3):
        study.jump(step)
        study.annotate(Random(step).randbytes(5000).hex())
    with pytest.raises(RulebookError, match="too long for a link"):
        link_to(study)


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["about"])
def test_links_of_version_2_still_open(kept):
    panel = opened(kept["link"])
    assert type(panel).__name__ != "Exhibit" and kept["shows"] in words(panel)
    assert "position" not in kept or panel.scene().view.to_dict() == kept["position"]


def test_an_old_line_opens_alone_or_in_an_address():
    line = (TESTS / "saves" / "more" / "study-line.txt").read_text().strip()
    study = Study.from_text(line)
    address = f"{SITE}#{study.game.name}/lab/"
    for text in (line, address + line, address + quote(line, safe="")):
        assert opened(text).study.text() == study.text()


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["about"])
def test_wrong_content_gets_a_message_and_never_a_traceback(kept):
    link, rng = addresses.read_link(kept["link"], engine_named), Random(1)
    odd = [[], 3, "<b>", {}, {key: ["<b>"] for key in link.content.raw}]
    for content in (*odd, *(damaged(link.content.raw, rng) for _ in range(4 if "puzzle" in link.content else 12))):
        assert opened(written(link.engine.name, link.page, content)).html()
