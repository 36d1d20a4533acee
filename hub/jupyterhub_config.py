"""A JupyterHub for a class, on one Linux machine. Start it as root, in this file's folder: see docs/hosting.md."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821
FOLDER = Path.cwd()
IDLE_SECONDS = 1800
START_SECONDS = 300  # a whole class logs in, and turns the page, at once

# Learners log in with their accounts on this machine, and each one's server runs under that account.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"rulebook"}
c.JupyterHub.spawner_class = "localprocess"

# Passwords never cross a network in the clear: without a certificate, only this machine can connect.
certificate, key = FOLDER / "tls.crt", FOLDER / "tls.key"
if certificate.exists() != key.exists():
    sys.exit(f"HTTPS needs both {certificate} and {key}.")
if certificate.exists():
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = str(certificate), str(key)
    c.JupyterHub.bind_url = "https://:443"
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

proxy = FOLDER / "node_modules" / ".bin" / "configurable-http-proxy"
if not proxy.exists():
    sys.exit(f"There is no proxy in {FOLDER}. Run 'npm install' in the hub's folder, and start the hub there.")
c.ConfigurableHTTPProxy.command = [str(proxy)]

state = FOLDER / "state"
state.mkdir(mode=0o700, exist_ok=True)
c.JupyterHub.db_url = f"sqlite:///{state / 'hub.sqlite'}"
c.JupyterHub.cookie_secret_file = str(state / "cookie-secret")
c.ConfigurableHTTPProxy.pid_file = str(state / "proxy.pid")

# -P: a folder named rulebook in someone's home is not the package.
c.Spawner.cmd = [sys.executable, "-P", "-m", "rulebook_widgets.hub_server"]
c.Spawner.environment = {"RULEBOOK_CLASS_BOX": str(FOLDER / "box")}
c.Spawner.args = [
    # A forgotten tab loses its kernel too, and then offers Resume. A server with no kernel stops in its turn.
    f"--MappingKernelManager.cull_idle_timeout={IDLE_SECONDS}",
    "--MappingKernelManager.cull_connected=True",
    f"--ServerApp.shutdown_no_activity_timeout={IDLE_SECONDS}",
    f"--VoilaExecutor.startup_timeout={START_SECONDS}",
    "--ServerApp.log_level=WARN",  # each open page asks after its kernel 40 times a minute
]
c.JupyterHub.template_paths = [str(FOLDER / "templates")]
c.JupyterHub.implicit_spawn_seconds = 1  # Resume, or a bookmark, starts a stopped server
c.Spawner.http_timeout = c.Spawner.start_timeout = START_SECONDS
