// Shows the HTML that Python built and reports clicks. It knows no rule.

const MAX_UPLOAD = 7_000_000; // as base64, this still fits the 10 MB of one websocket message
const TYPING_PAUSE = 150;

// Update the page in place, so that focus, scrolling, open rules and CSS transitions survive a repaint.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  const { value, checked } = fresh;
  morphChildren(old, fresh);
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("select, textarea:not(:focus), input:not([type=file], :focus)")) old.value = value;
}

function morphChildren(old, fresh) {
  const before = [...old.childNodes];
  const after = [...fresh.childNodes];
  after.forEach((node, i) => (i < before.length ? morph(before[i], node) : old.append(node)));
  before.slice(after.length).forEach((node) => node.remove());
}

function render({ model, el }) {
  const root = document.createElement("div");
  root.className = "rulebook";
  root.dataset.lmSuppressShortcuts = "true"; // keys pressed here are not JupyterLab's
  el.append(root);
  let ticking, typing;
  const send = (act, more = {}) => model.send({ act, version: model.get("frame").version, ...more });

  function paint() {
    const { html, version } = model.get("frame");
    const hadFocus = root.contains(document.activeElement);
    const template = document.createElement("template");
    template.innerHTML = html;
    morphChildren(root, template.content);
    root.dataset.version = version;
    if (hadFocus && !root.contains(document.activeElement)) {
      root.querySelector(".lit, .main")?.focus({ preventScroll: true });
    }
    clearTimeout(ticking);
    const tick = root.querySelector("[data-tick]");
    if (tick) ticking = setTimeout(() => send("tick"), Number(tick.dataset.tick));
  }

  root.addEventListener("click", ({ target }) => {
    if (target.matches("textarea[readonly]")) target.select();
    const act = target.closest("[data-act]")?.dataset.act;
    if (act) send(act);
  });
  root.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || !event.target.matches("[data-act]:not(button)")) return;
    event.preventDefault();
    send(event.target.dataset.act);
  });
  root.addEventListener("input", ({ target }) => {
    if (!("live" in target.dataset)) return;
    clearTimeout(typing);
    typing = setTimeout(() => send(target.dataset.field, { value: target.value }), TYPING_PAUSE);
  });
  root.addEventListener("change", ({ target }) => {
    const act = target.dataset.field;
    if (!act) return;
    if (target.type !== "file") return send(act, { value: target.type === "checkbox" ? target.checked : target.value });
    const [file] = target.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => {
      send(act, { file: file.name, value: reader.result.split(",")[1] ?? "" });
      target.value = "";
    };
    if (file.size > MAX_UPLOAD) return alert(`${file.name} is over the upload limit of 7 MB. Put it in the saves folder.`);
    reader.readAsDataURL(file);
  });
  model.on("msg:custom", ({ name, text }) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
  model.on("change:frame", paint);
  paint();
  return () => clearTimeout(ticking);
}

export default { render };
