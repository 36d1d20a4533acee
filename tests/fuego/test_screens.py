from tests import screen_kit


class TestScreens(screen_kit.ScreenContract):
    name = "fuego"
    setups = ({"players": 4}, {"players": 3}, {"players": 2, "caliente": "each-round"})
