// Shows the HTML that Python built and reports clicks. It knows no rule.

const UPLOAD_PIECE = 3_000_000; // as base64, this fits well in the 10 MB of one websocket message
const TYPING_PAUSE = 150;
const LONGEST_PRESS = 1500;
const TICK = /<span data-tick=[^>]*><\/span>/;

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

// In pieces, each with its place in the file. Only the last names the file. One too large is only named.
async function upload(file, limit, send) {
  const { name, size } = file;
  if (size > limit) return send({ file: name, size, value: "" });
  for (let start = 0; start === 0 || start < size; start += UPLOAD_PIECE) {
    const end = start + UPLOAD_PIECE;
    send({ start, value: await base64(file.slice(start, end)), ...(end >= size && { file: name, size }) });
  }
}

function download({ name, text, base64: encoded }) {
  const content = text ?? Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function render({ model, el }) {
  const root = document.createElement("div");
  root.className = "rulebook";
  root.dataset.lmSuppressShortcuts = "true"; // keys pressed here are not JupyterLab's
  el.append(root);
  let ticking, typing, pressing, shown, drawn;
  const send = (act, more = {}) => model.send({ act, version: shown, ...more });
  const stage = watchStage(root, (act, value) => send(act, { value }));
  const motion = watchMotion(root);
  const closeLargeCard = watchLargeCards(root);
  const point = watchPointing(root);

  function draw(html) {
    const hadFocus = root.contains(document.activeElement);
    const template = document.createElement("template");
    template.innerHTML = html;
    closeLargeCard();
    const move = motion.before(template.content);
    morphChildren(root, template.content);
    stage.painted();
    move();
    point();
    if (hadFocus && !root.contains(document.activeElement)) {
      root.querySelector(".lit, .main")?.focus({ preventScroll: true });
    }
  }

  function paint() {
    const { html, version } = model.get("frame");
    if (pressing || version === shown) return;
    root.dataset.version = shown = version;
    // Silent thought, such as the coach's, must not close a large card or cut a piece's flight short.
    const asked = root.querySelector("[data-tick]");
    if (asked && html === drawn.replace(TICK, "")) asked.remove();
    else if (!asked || html !== drawn) draw(html);
    drawn = html;
    clearTimeout(ticking);
    const tick = root.querySelector("[data-tick]");
    if (tick) ticking = setTimeout(() => send("tick"), Number(tick.dataset.tick));
  }

  // Nothing moves under a pressed pointer: the click would land on something else, or on nothing.
  function holdStill(milliseconds) {
    clearTimeout(pressing);
    pressing = setTimeout(() => {
      pressing = undefined;
      paint();
    }, milliseconds);
  }
  root.addEventListener("pointerdown", ({ target }) => target.closest("select") || holdStill(LONGEST_PRESS));
  for (const release of ["click", "pointercancel"]) root.addEventListener(release, () => holdStill(0));
  root.addEventListener("pointerup", () => holdStill(100));

  watchHand(root, send);
  watchCopying(root);
  watchClicks(root, (act) => {
    root.querySelector("[data-field]:focus")?.blur(); // sends what was typed first, where a tap leaves the focus alone
    send(act);
  });
  root.addEventListener("click", ({ target }) => target.matches("textarea[readonly]") && target.select());
  root.addEventListener("input", ({ target }) => {
    if (!("live" in target.dataset)) return;
    clearTimeout(typing);
    typing = setTimeout(() => send(target.dataset.field, { value: target.value }), TYPING_PAUSE);
  });
  root.addEventListener("change", async ({ target }) => {
    const act = target.dataset.field;
    if (!act) return;
    clearTimeout(typing);
    if (target.type !== "file") return send(act, { value: target.type === "checkbox" ? target.checked : target.value });
    const [file] = target.files;
    if (!file) return;
    await upload(file, model.get("upload_limit"), (piece) => send(act, piece)).catch(() => {
      alert(`Your browser could not read ${file.name}.`);
    });
    target.value = "";
  });
  const unwatch = watchConnection(model.widget_manager, el, {
    lost: () => (root.inert = true),
    found() {
      root.inert = false;
      send("repaint"); // an answer, or a tick, may have been lost on the way
    },
  });
  model.on("msg:custom", download);
  model.on("change:frame", paint);
  paint();
  return () => {
    clearTimeout(ticking);
    unwatch();
    stage.end();
  };
}

export default { render };
