// Notices that the kernel is out of reach, says so, and offers the way back.
// It asks the server, never the kernel, so a kernel that is only busy raises no alarm.

const ASK_EVERY = 1500;
const ANSWER_WITHIN = 3000;
const IN_VOILA = "voila" in document.body.dataset;
const WORDS = {
  cut: "The connection to Rulebook is lost. Nothing that you click now will count.",
  gone: "This page has stopped. Resume takes you back to your game, lesson, study or quiz.",
  rerun: "This notebook’s kernel has stopped. Resume runs all its cells again.",
  silent: "Rulebook does not answer yet. Check the network, or start Rulebook again, then press Resume.",
  refused: "Rulebook is running, but does not know this page. Open the address that it printed when it started.",
};

// A JupyterHub refuses even a GET that does not repeat this cookie.
function xsrfHeader() {
  const xsrf = document.cookie.match(/\b_xsrf=([^;]+)/)?.[1];
  return xsrf ? { "X-XSRFToken": xsrf } : {};
}

// "there", "gone" (the server has no such kernel), "refused", "silent",
// or "locked out": a hub has stopped this server or ended this login, and a reload goes back in through the hub.
async function askServer({ id, serverSettings: { baseUrl, token } }) {
  try {
    const { ok, status, redirected, headers } = await fetch(`${baseUrl}api/kernels/${id}?no_track_activity=1`, {
      cache: "no-store",
      headers: token ? { Authorization: `token ${token}` } : xsrfHeader(),
      signal: AbortSignal.timeout(ANSWER_WITHIN),
    });
    if (redirected || (status === 403 && headers.has("X-JupyterHub-Version"))) return "locked out";
    return ok ? "there" : ({ 401: "refused", 403: "refused", 404: "gone" }[status] ?? "silent");
  } catch {
    return "silent";
  }
}

function makeBanner(resume) {
  const banner = document.createElement("div");
  banner.className = "rulebook-banner";
  banner.role = "alert";
  banner.innerHTML = "<span></span><button type=button>Resume</button>";
  const button = banner.lastChild;
  button.addEventListener("click", async ({ detail }) => {
    if (detail > 1) return;
    button.disabled = true;
    await resume().finally(() => (button.disabled = false));
  });
  return banner;
}

// `rulebook lab` offers its commands. Any other JupyterLab runs the one that a clicked element names, and may ask first.
function runAllCells(el) {
  const command = "notebook:run-all-cells";
  if (window.jupyterapp) return void window.jupyterapp.commands.execute(command);
  const link = document.createElement("button");
  link.dataset.commandlinkerCommand = command;
  el.append(link);
  link.click();
  link.remove();
}

// JupyterLab leaves its own alarm up after the server is back, where it would cover Resume.
function closeLabAlarm() {
  for (const dialog of (frameElement?.ownerDocument ?? document).querySelectorAll(".jp-Dialog")) {
    if (dialog.textContent.startsWith("Server Connection Error")) dialog.querySelector(".jp-mod-reject")?.click();
  }
}

// The kernel's own retries grow slow, then end.
function reconnect(kernel) {
  const patience = new Promise((resolve) => setTimeout(resolve, 2 * ANSWER_WITHIN));
  return Promise.race([kernel.reconnect().catch(() => {}), patience]);
}

// Calls `lost()` and `found()` as the kernel goes and comes. Returns a function that ends the watch.
function watchConnection(manager, el, { lost, found }) {
  const kernel = manager?.kernel;
  if (!kernel?.serverSettings) return () => {}; // another editor, which reports its own connection
  const banner = makeBanner(resume);
  let timer, gone, ended, away;
  let misses = 0;

  function say(words) {
    banner.firstChild.textContent = words;
    if (!banner.isConnected && !(IN_VOILA && document.querySelector(".rulebook-banner"))) el.prepend(banner);
    away = true;
    lost();
  }

  function giveUp(words = IN_VOILA ? WORDS.gone : WORDS.rerun) {
    gone = true;
    if (!ended) say(words);
  }

  async function check() {
    const answer = await askServer(kernel);
    if (away && answer !== "silent") closeLabAlarm();
    if (ended || gone) return;
    if (answer === "locked out") return giveUp(WORDS.gone);
    if (answer === "gone" || kernel.isDisposed) return giveUp();
    if (answer === "there" && kernel.connectionStatus === "connected") {
      misses = 0;
      banner.remove();
      if (away) found();
      away = false;
    } else {
      if (++misses === 2) say(WORDS.cut);
      if (answer === "there" && away) await reconnect(kernel);
    }
    timer = setTimeout(check, ASK_EVERY);
  }

  async function resume() {
    const answer = await askServer(kernel);
    if (answer === "silent" || answer === "refused") return say(WORDS[answer]);
    if (answer === "there" && !gone) {
      if (kernel.connectionStatus !== "connected") await reconnect(kernel);
      if (kernel.connectionStatus === "connected" || !IN_VOILA) return; // the next check wakes the screen
    }
    if (IN_VOILA || answer === "locked out") return location.reload();
    const session = manager.context.sessionContext;
    if (answer === "gone") await session.sessionManager.refreshRunning();
    if (!session.session?.kernel) await session.changeKernel({ name: kernel.name });
    runAllCells(el);
  }

  const restarted = (_, status) => ["restarting", "autorestarting"].includes(status) && giveUp();
  kernel.statusChanged.connect(restarted);
  timer = setTimeout(check, ASK_EVERY);
  return () => {
    ended = true;
    clearTimeout(timer);
    kernel.statusChanged.disconnect(restarted);
  };
}
