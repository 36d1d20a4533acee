// In JupyterLab's preview, wear JupyterLab's theme, and change with it.
(() => {
  const lab = window.frameElement?.ownerDocument; // null unless framed by this same site
  if (!lab?.body.dataset.jpThemeName) return;

  function* variables(sheet) {
    for (const rule of sheet.cssRules) {
      if (rule.styleSheet) yield* variables(rule.styleSheet);
      else if (rule.selectorText === ":root") yield* [...rule.style].filter((name) => name.startsWith("--jp-"));
    }
  }

  function follow() {
    const { style } = document.documentElement;
    const worn = lab.defaultView.getComputedStyle(lab.documentElement);
    for (const sheet of [...lab.styleSheets].filter(({ href }) => href?.includes("/api/themes/"))) {
      for (const name of variables(sheet)) style.setProperty(name, worn.getPropertyValue(name));
    }
    style.colorScheme = lab.body.dataset.jpThemeLight === "false" ? "dark" : "light";
  }

  const changes = new MutationObserver(follow);
  changes.observe(lab.body, { attributeFilter: ["data-jp-theme-name"] });
  addEventListener("pagehide", () => changes.disconnect());
  follow();
})();
