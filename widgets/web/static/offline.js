// The page's side of service-worker.js: says whether the site works offline, and when a new version is ready.

const WORDS = {
  fetching: "Fetching the rest, for use offline…",
  ready: "This works offline now. Your browser’s menu can add it to your home screen.",
  failed: "Not ready for use offline: the network failed, or this browser has no room. The next visit tries again.",
  impossible: "Not for use offline: that needs an https address, and a browser that lets sites keep files.",
};
const ASK_AGAIN = 3_600_000; // an installed app may stay open for days
const { edition } = document.documentElement.dataset;

function say(state) {
  document.documentElement.dataset.offline = state;
  document.getElementById("offline").textContent = WORDS[state];
}

// Some browsers throw, when storage is blocked.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const isCached = () => Boolean(serviceWorkers()?.controller);

// While this page is open, its version's files are not cleared away.
export function holdEdition(base) {
  const name = `rulebook ${new URL(base).pathname} ${edition}`;
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

export async function keepForOffline(base, onNewVersion) {
  const workers = serviceWorkers();
  if (!workers) return say("impossible");
  say(workers.controller ? "ready" : "fetching");
  const askEdition = () => workers.controller?.postMessage("edition");
  workers.onmessage = ({ data }) => (data === edition ? say("ready") : onNewVersion());
  workers.oncontrollerchange = askEdition;
  try {
    const registration = await workers.register(`${base}service-worker.js`, { updateViaCache: "none" });
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target.state === "redundant" && !registration.active) say("failed");
    });
    if (registration.active && !workers.controller) say("ready"); // a forced reload goes round it
    askEdition();
    const lookForNewVersion = () => registration.update().catch(() => {});
    if (workers.controller) lookForNewVersion();
    setInterval(lookForNewVersion, ASK_AGAIN);
  } catch (error) {
    if (!workers.controller) say(error.name === "TypeError" ? "failed" : "impossible");
  }
}
