from tests import screen_kit


class TestScreens(screen_kit.ScreenContract):
    name = "blood-rage"
    setups = ({"players": 4}, {"players": 2, "first_draft": False})
