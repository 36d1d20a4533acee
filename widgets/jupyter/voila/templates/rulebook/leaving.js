// Voilà's own shutdown call lacks the _xsrf cookie, and misses a page that is still loading or is in a closed frame.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

addEventListener("pagehide", () => {
  const config = document.getElementById("jupyter-config-data");
  if (!config) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  let xsrf = document.cookie.match(/\b_xsrf=([^;]+)/)?.[1];
  if (!xsrf) {
    // The server only checks that the form repeats the cookie, which no other site can read or set.
    xsrf = crypto.getRandomValues(new Uint8Array(16)).reduce((hex, byte) => hex + byte.toString(16).padStart(2, "0"), "");
    document.cookie = `_xsrf=${xsrf}; path=${baseUrl}; SameSite=Lax`;
  }
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf: xsrf }));
});

// Back may bring the page out of the browser's cache, without its kernel.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
