"""Reloading a real page in the middle of things."""


def reloaded(visitor):
    """The page's words before and after a reload."""
    before = visitor.text
    visitor.page.reload()
    return before, visitor.arrive().text


def make_a_move(visitor):
    visitor.click_on(visitor.root.locator('.lit[data-act^="move"]').first)


def test_a_game_survives_a_reload_the_start_page_and_a_new_game(visitor):
    visitor.open("fuego/play").choose("Pace of the bots", "Bots: instant")
    your_move = visitor.root.get_by_text("Your move, Ash")
    your_move.wait_for()
    make_a_move(visitor)
    visitor.until_own_move()
    before, after = reloaded(visitor)
    assert before == after and visitor.has("undo")

    visitor.open("00-start-here").page.get_by_role("link", name="Continue your game of Fuego").click()
    your_move.wait_for()
    assert visitor.text == before

    visitor.press("New game…")
    for name in ("Birch", "Cedar", "Elm"):
        visitor.choose(f"{name} Played by", "A person")
    visitor.press("Start the game")
    visitor.click("reveal")
    assert "Pass the device" in reloaded(visitor)[1]
    visitor.press("Save or open…")
    visitor.press("Open game")
    assert visitor.text == before


def test_a_study_and_a_note_just_typed_survive_a_reload(visitor):
    make_a_move(visitor.open("fuego/lab"))
    with visitor.repaint():
        visitor.root.get_by_label("Note", exact=True).fill("Lead low here")
    before, after = reloaded(visitor)
    assert before == after and visitor.root.get_by_label("Note", exact=True).input_value() == "Lead low here"


def test_a_quiz_and_a_lesson_survive_a_reload(visitor):
    visitor.open("fuego/quiz")
    for act in ("answer 0", "next", "answer 1"):
        visitor.click(act)
    before, after = reloaded(visitor)
    assert before == after and visitor.has("next")

    visitor.open("fuego/01-goal").press("Step 3")
    visitor.press("yellow 2")
    before, after = reloaded(visitor)
    assert before == after and "Take it back" in after
