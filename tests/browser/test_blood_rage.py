def test_the_six_against_seven_battle_is_played_by_clicking(visitor):
    visitor.open("blood-rage/08-battle")
    visitor.click("pick invade ship")
    visitor.click("move invade ship Yggdrasil")
    assert "A ship goes into a fjord" in visitor.text
    visitor.press("Pillage Gimle")
    visitor.press("Wolf's warrior in Andlang")
    assert "Every village is taken" in visitor.text
    visitor.press("Next")
    visitor.press("Thor's Hammer +1")
    sums = visitor.root.locator('[data-part="battle"]').text_content()
    assert "Serpent wins" in sums and "= 6" in sums and "= 7" in sums
