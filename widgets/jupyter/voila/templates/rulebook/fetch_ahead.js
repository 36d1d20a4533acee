// Voilà finds its hundred scripts in several rounds, and only once the cells have run.
// Those that the last page needed for its first screen are fetched now, while the kernel starts.
(() => {
  const KEY = "rulebook-scripts";
  const isVoilas = (address) => address.startsWith(`${location.origin}/`) && /\/voila\/(static|labextensions)\/.*\.js\b/.test(address);

  function fetchAhead() {
    for (const href of JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(isVoilas)) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }));
    }
  }

  // Webpack removes a script once it has run, so each is noted as it comes.
  const needed = new Set();
  const note = ({ target }) => target instanceof HTMLScriptElement && isVoilas(target.src) && needed.add(target.src);
  const shown = new MutationObserver(() => {
    if (!document.querySelector(".rulebook")) return;
    shown.disconnect();
    localStorage.setItem(KEY, JSON.stringify([...needed]));
  });

  try {
    fetchAhead();
  } catch {
    return; // the browser keeps nothing for this site
  }
  document.addEventListener("load", note, true);
  shown.observe(document, { subtree: true, childList: true });
})();
