from tests import screen_kit


class TestScreens(screen_kit.ScreenContract):
    name = "fired-up"
    setups = ({"players": 2}, {"players": 5, "powers": True, "delayed_reveal": True})
