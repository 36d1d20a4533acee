"""A real JupyterHub on 127.0.0.1, and learners who log in to it. For tests and benchmarks."""

import contextlib
import hashlib
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
from filelock import FileLock

from rulebook_widgets import home
from rulebook_widgets.web.runtimes import NPM_SECONDS, cache_folder
from tests.browser.driver import PATIENCE, Visitor

SHIPPED = Path(__file__).parents[2] / "hub"
WITHOUT_ACCOUNTS = """
c.JupyterHub.authenticator_class = "shared-password"
c.Authenticator.allow_all = True
c.SharedPasswordAuthenticator.user_password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(FOLDER / "homes" / "{{username}}")
c.Spawner.args.append("--allow-root")
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


def installed_proxy():
    """The folder that `npm install` makes of the shipped package.json, kept between runs."""
    wanted = (SHIPPED / "package.json").read_bytes()
    folder = cache_folder() / f"hub-proxy-{hashlib.sha256(wanted).hexdigest()[:12]}"
    with FileLock(home.made(folder / "lock")):
        if not (folder / "installed").exists():
            assert shutil.which("npm"), "The hub's proxy comes through npm, which is part of Node.js."
            (folder / "package.json").write_bytes(wanted)
            command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(command, cwd=folder, check=True, timeout=NPM_SECONDS)
            (folder / "installed").touch()
    return folder / "node_modules"


def free_ports(count):
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Hub:
    """The shipped configuration, but for its ports, and for logins and servers that need no system account."""

    def __init__(self, folder):
        self.home, self.password = folder, secrets.token_hex()
        ports = free_ports(3)
        self.address = f"http://127.0.0.1:{ports[0]}"
        (folder / "node_modules").symlink_to(installed_proxy())
        (folder / "templates").symlink_to(SHIPPED / "templates")
        self.config = folder / "jupyterhub_config.py"
        self.config.write_text(
            (SHIPPED / self.config.name).read_text() + WITHOUT_ACCOUNTS.format(*ports, password=self.password)
        )

    def start(self):
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        with (self.home / "log").open("w") as log:
            command = [sys.executable, "-m", "jupyterhub"]
            self.process = psutil.Popen(command, stdout=log, stderr=log, cwd=self.home, env=environment)
        deadline = time.monotonic() + PATIENCE / 1000
        while "JupyterHub is now running" not in self.log:
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.2)

    def stop(self):
        """Returns the processes that the hub left running, which are then killed."""
        family = self.processes()
        if self.process.poll() is None:
            self.process.terminate()
        psutil.wait_procs(family[:1], timeout=PATIENCE / 1000)
        left = [process for process in psutil.wait_procs(family, timeout=5)[1] if is_alive(process)]
        for process in left:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        return left

    def processes(self):
        return [self.process, *self.process.children(recursive=True)] if self.process.poll() is None else []

    def server_of(self, name):
        """The learner's server process, if it is running. Its children are its kernels."""
        for child in self.process.children():
            with contextlib.suppress(psutil.Error):
                if child.environ().get("JUPYTERHUB_USER") == name:
                    return child
        return None

    def kernels_of(self, name):
        return [child for child in self.server_of(name).children() if is_alive(child)]

    @property
    def log(self):
        return (self.home / "log").read_text()


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextlib.contextmanager
def running_hub():
    with tempfile.TemporaryDirectory() as folder:
        hub = Hub(Path(folder))
        try:
            hub.start()
            yield hub
        finally:
            left = hub.stop()
        assert not left, left


class Learner(Visitor):
    """Someone with a browser of their own, who reaches the hub directly or `through` a wire."""

    def __init__(self, browser, hub, name, through=None):
        self.hub, self.name, address = hub, name, (through or hub).address
        self.folder = hub.home / "homes" / name
        server = SimpleNamespace(
            address=address, home=self.folder / ".rulebook", url=lambda path: f"{address}/user/{name}/{path}"
        )
        super().__init__(browser, server, 1366, 650)

    def log_in(self, notebook=None):
        """At the hub's own address, or by a link to one page that works for the whole class."""
        link = f"/hub/user-redirect/voila/render/{notebook}.ipynb" if notebook else ""
        self.page.goto(self.server.address + link)
        self.page.get_by_label("Username").fill(self.name)
        self.page.get_by_label("Password").fill(self.hub.password)
        self.page.get_by_role("button", name="Sign in").click()
        return self.arrive()

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE / 1000
        while not happened():
            assert time.monotonic() < deadline, self.hub.log
            self.page.wait_for_timeout(250)
