"""Game night in a real browser: the site on a phone, the printed aids, and an owner's values."""

import re
import tomllib
from random import Random

import pytest

import rulebook
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.aid import aid_html
from rulebook_widgets.reference.site import write_site
from tests.kit import TESTS

PHONE = {"width": 375, "height": 667}
ODD_QUESTIONS = ["", " 1.1 ", "constructor __proto__", "Ragnarök’s İ ß ² 😀", "it's the winner's", "x " * 90, "12 99"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site")).parent


@pytest.fixture
def phone(browser):
    context = browser.new_context(viewport=PHONE, offline=True)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.on("requestfailed", errors.append)
    yield page
    context.close()
    assert not errors


def mistyped(question, rng):
    place = rng.randrange(len(question))
    return question[:place] + rng.choice(["", "e", "s", "ing", question[place + 1 :][:1]]) + question[place + 1 :]


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_the_site_ranks_exactly_as_python_does(site, phone, game):
    sets = tomllib.loads((TESTS / "questions" / f"{game}.toml").read_text(encoding="utf-8"))
    asked = [*(q for questions in sets.values() for q in questions), *(rule.title for rule in rulebook.rules(game))]
    rng = Random(1)
    asked += [*(mistyped(question, rng) for question in asked), *ODD_QUESTIONS]
    phone.goto((site / game / "index.html").as_uri())
    found = phone.evaluate("questions => questions.map(makeSearch(WORDS))", asked)
    assert dict(zip(asked, found, strict=True)) == {q: [rule.id for rule in rulebook.rules(game, q)] for q in asked}


def test_a_dispute_is_settled_on_a_phone_with_no_network(site, phone):
    phone.goto((site / "index.html").as_uri())
    phone.get_by_role("link", name="Blood Rage").click()
    phone.get_by_role("searchbox").fill("best pizza near me")
    assert phone.get_by_text("Nothing found").is_visible()
    phone.get_by_role("searchbox").fill("can boats move")
    phone.locator("#answers a").first.click()
    assert "Ships never move" in phone.locator("h1").inner_text()
    picture = phone.locator(".pane svg").first
    assert picture.bounding_box()["width"] <= PHONE["width"]
    phone.locator(".pane").first.click()
    assert picture.bounding_box()["width"] > 2 * PHONE["width"]
    phone.get_by_role("link", name="Cards", exact=True).click()
    phone.get_by_role("searchbox").fill("frost giant")
    assert phone.locator(".tile:visible h4").all_inner_texts() == ["Frost Giant"]
    phone.get_by_role("searchbox").fill("loki’s trick")
    assert phone.locator(".tile:visible h4").all_inner_texts() == ["Loki's Trickery"]


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_no_kind_of_page_is_wider_than_a_phone(site, phone, game):
    for name in ("index", "cards", "glossary", "teach-3", "aid-3", rulebook.rules(game)[20].id):
        phone.goto((site / game / f"{name}.html").as_uri())
        assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_aid_prints_on_one_page_of_a4_and_of_letter(phone, game):
    kit = Kit(game)
    setups = [rulebook.new_game(game, players).setup for players in kit.engine.players]
    for setup in [*setups, fullest_setup(kit)]:
        phone.set_content(aid_html(kit, setup))
        assert float(re.search(r"([\d.]+)pt", phone.locator("main").get_attribute("style"))[1]) >= 8
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper))) == 1, (setup.players, paper)


def fullest_setup(kit):
    """As many options as go together, each at its last choice."""
    options = {}
    for option in kit.engine.options:
        more = options | {option.name: option.choices(kit.engine.shipped.parts)[-1]}
        try:
            rulebook.new_game(kit.game, 3, **more)
        except rulebook.RulebookError:
            continue
        options = more
    return rulebook.new_game(kit.game, 3, **options).setup


def test_a_typed_flame_value_changes_the_referees_answer(visitor):
    visitor.open("your-box").press("Enter your values: flames")
    with visitor.repaint():
        visitor.root.get_by_label("7", exact=True).fill("3")
        visitor.page.keyboard.press("Tab")
    visitor.press("Save my changes")
    assert "steals 3 flames" in visitor.open("fuego/referee").text  # its first trick is won by a 7
