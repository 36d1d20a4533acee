"""Every game, in each of the set-ups that its own contract tests cover."""

import pytest

from tests.blood_rage import test_properties as blood_rage
from tests.fired_up import test_properties as fired_up
from tests.fuego import test_properties as fuego
from tests.heat import test_properties as heat

each_variant = pytest.mark.parametrize(
    ("name", "setup"),
    [
        pytest.param(contract.name, setup, id=f"{contract.name}-{number}")
        for contract in (fuego.TestContract, heat.TestContract, blood_rage.TestContract, fired_up.TestContract)
        for number, setup in enumerate(contract.setups)
    ],
)
