"""Two learners on a real JupyterHub, with the configuration in hub/."""

import contextlib
import json
from pathlib import Path

import psutil

from tests.browser.hub import Learner, is_alive, running_hub
from tests.browser.test_resuming import begin_game, play_a_card, resume, work
from tests.browser.wire import Wire

TEACHERS_BOX = "[flames]\n4 = 0\n6 = 2\n"


def steps_done(learner):
    file = learner.folder / ".rulebook" / "progress" / "fuego.json"
    return json.loads(file.read_text())["done"] if file.exists() else []


def open_first_lesson(learner):
    """From the start page, whose kernel must end as it is left."""
    (start_pages,) = learner.hub.kernels_of(learner.name)
    learner.page.get_by_role("link", name="Learn Fuego").click()
    learner.page.get_by_text("Steal their flames").wait_for()
    learner.until(lambda: not is_alive(start_pages))


def listening_addresses(hub):
    sockets = (each for process in hub.processes() if is_alive(process) for each in process.net_connections())
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


def test_two_learners_on_a_hub(browser, tmp_path):
    with running_hub() as hub, contextlib.closing(Wire(hub)) as wire, contextlib.ExitStack() as pages:
        (hub.home / "box").mkdir()
        (hub.home / "box" / "fuego.toml").write_text(TEACHERS_BOX)
        ash, birch = Learner(browser, hub, "ash", through=wire), Learner(browser, hub, "birch")
        for learner in (ash, birch):
            pages.callback(learner.page.close)
        outside = ash.forbid_outside_requests()

        # Each gets a lesson, and only the one who solves a step has it done.
        open_first_lesson(ash.log_in())
        ash.press("Step 3")
        ash.press("yellow 6")
        assert "Steal their flames" in birch.log_in("fuego/01-goal").text
        assert "Ash wins the trick" in ash.text
        assert "Ash wins the trick" not in birch.text
        assert steps_done(ash) and not steps_done(birch)
        assert listening_addresses(hub) == {"127.0.0.1"}
        (kernel,) = hub.kernels_of("ash")  # on ports, it would race other learners' kernels for them
        assert json.loads(Path(kernel.cmdline()[-1]).read_text())["transport"] == "ipc"

        # A game outlasts a reload and a cut connection.
        begin_game(ash.open("fuego/play"))
        ash.until_own_move()
        before = work(ash)
        ash.page.reload()
        assert work(ash.arrive()) == before
        wire.cut()
        ash.banner.get_by_text("is lost").wait_for()
        wire.mend()
        assert work(ash.until_live()) == before
        play_a_card(ash)
        ash.until_own_move()
        assert work(ash) != before
        before = work(ash)

        # One downloads it, with the teacher's values in it, and the other uploads it.
        ash.press("Save or open…")
        with ash.page.expect_download() as download:
            ash.press("Download")
        download.value.save_as(file := tmp_path / "game.json")
        assert json.loads(file.read_text())["supplied"] == {"flames": ["4", "6"]}
        assert work(birch.open("fuego/play")) != before
        birch.press("Save or open…")
        with birch.repaint():
            birch.root.locator("input[type=file]").set_input_files(file)
        assert work(birch) == before

        # Neither can open the other's server.
        assert birch.page.goto(f"{hub.address}/user/ash/voila/render/fuego/play.ipynb").status in (403, 404)
        birch.until(lambda: not hub.kernels_of("birch"))
        assert len(hub.kernels_of("ash")) == 1

        # A server that has stopped, as an idle one does, comes back with Resume.
        hub.server_of("ash").terminate()
        ash.banner.get_by_text("This page has stopped").wait_for()
        resume(ash)
        assert work(ash) == before
        assert outside == []
