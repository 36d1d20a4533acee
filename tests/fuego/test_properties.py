from tests import kit


class TestContract(kit.GameContract):
    name = "fuego"
    setups = (
        {"players": 4},
        {"players": 3},
        {"players": 2},
        {"players": 4, "caliente": "each-round"},
        {"players": 2, "caliente": "random"},
    )
