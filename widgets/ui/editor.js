// A link marked `data-editor` opens its notebook in JupyterLab's editor, where the server has one.

function labApplication() {
  try {
    // Voilà has an application of its own, which opens no documents.
    return [window.jupyterapp, parent.jupyterapp].find((app) => app?.commands.hasCommand("docmanager:open"));
  } catch {
    return undefined; // framed by another site
  }
}

async function openInEditor(link) {
  const lab = labApplication();
  const from = lab?.shell.currentWidget?.context?.path;
  if (from) {
    const path = from.replace(/[^/]*$/, link.getAttribute("href"));
    return lab.commands.execute("docmanager:open", { path, factory: "Notebook" });
  }
  const inEditor = link.href.replace("/voila/render/", "/lab/tree/");
  const answer = await fetch(inEditor, { headers: xsrfHeader() }).catch(() => undefined);
  location.href = answer?.ok ? inEditor : link.href;
}

if (!window.rulebookOpensEditors) {
  window.rulebookOpensEditors = true; // each screen loads this module anew
  document.addEventListener("click", (event) => {
    const link = event.target.closest?.(".rulebook a[data-editor]");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    openInEditor(link);
  }, true);
}
