from tests import kit


class TestContract(kit.GameContract):
    name = "blood-rage"
    setups = ({"players": 2}, {"players": 3}, {"players": 4}, {"players": 3, "first_draft": False})
