import subprocess
import sys


def test_the_submodules_that_the_manual_names_come_with_their_game():
    # In a fresh Python, as any other test's import would set these attributes.
    program = (
        "from rulebook import blood_rage, fired_up, heat\n"
        "blood_rage.cards.EFFECTS, fired_up.state.Turn, fired_up.referee.referee_bet\n"
        "heat.state.Turn, heat.odds.boost_odds"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
