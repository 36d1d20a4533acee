from tests import kit


class TestContract(kit.GameContract):
    name = "heat"
    setups = (
        {"players": 1, "legends": 2, "laps": 1},
        {"players": 2, "track": "italy", "laps": 1, "handicap": 1},
        {"players": 5, "legends": 1, "track": "great_britain", "laps": 1},
        {"players": 2, "garage": "advanced", "weather": True, "track": "france", "laps": 1},
        {"players": 2, "garage": "quick", "tournament": True, "laps": 1},
        {"players": 1, "legends": 1, "championship": "custom", "garage": "advanced", "laps": 1},
        {"players": 2, "championship": 1961, "laps": 1},
    )
