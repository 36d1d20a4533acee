def test_a_newcomer_is_refused_spends_a_die_and_predicts_a_battle(visitor):
    visitor.open("fired-up/02-buff").press("Step 2")
    visitor.press("The buff die")
    visitor.press("Buff Blitz's attack")
    assert "Blitz's influence is down to 0" in visitor.text
    for label in ("The buff die", "Buff Cobra's attack", "The buff die", "Buff Cobra's defence", "End my turn"):
        visitor.press(label)
    assert "Right." in visitor.text and "Cobra's influence drops to 2" in visitor.text

    visitor.open("fired-up/07-battle").press("Step 6")
    visitor.press("1")
    assert "Not quite. The answer: 0." in visitor.text and "wild: stop a wound" in visitor.text
