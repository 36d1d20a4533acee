from tests import kit


class TestContract(kit.GameContract):
    name = "fired-up"
    setups = (
        {"players": 2},
        {"players": 2, "powers": True, "delayed_reveal": True},
        {"players": 3, "delayed_reveal": True},
        {"players": 4, "powers": True},
        {"players": 5},
    )
