"""Heat in real Voilà."""

FREEZE_HALF_WAY = """car => car.getAnimations({subtree: true}).map(animation => {
    animation.pause();
    animation.currentTime = animation.effect.getTiming().duration / 2;
}).length"""


def middle(piece):
    box = piece.bounding_box()
    return box["x"] + box["width"] / 2


def test_picked_cards_are_previewed_and_the_car_drives_round_the_corner(visitor):
    visitor.open("heat/06-corners")
    visitor.page.add_style_tag(content=".rulebook .board.heat .drives { animation-play-state: paused !important }")
    car = visitor.root.locator('[data-part="close-up"] [data-car="0"]')
    start = middle(car)
    visitor.press("Card 4")
    visitor.click("pick 4 4")
    assert "Corner 1, limit 7: 1 heat" in visitor.root.text_content()
    visitor.press("Play 2 cards")

    assert car.evaluate(FREEZE_HALF_WAY) == 2
    half_way = middle(car)
    car.evaluate("car => car.getAnimations({subtree: true}).forEach(animation => animation.finish())")
    assert abs(half_way - (start + middle(car)) / 2) < 10 and middle(car) > start + 300

    visitor.press("Finish reacting")
    assert "Red pays 1 heat at corner 1" in visitor.text
