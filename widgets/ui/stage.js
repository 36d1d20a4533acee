// Fits a stage to its window, and answers what needs no Python: zooming, the drawer, and opening a sheet.

const ROOM = { least: 520, most: 1100 };
const MOST_ABOVE = 100; // with more than this above it, a stage is one of a page's many things, and is scrolled to
const DRAWN_FOR = { width: 720, height: 490 }; // the least that a wide board gets, where a unit is a pixel
const PHONE = { pieces: 366, edges: 12 }; // a narrow board's width. On a smaller phone, pieces shrink rather than wrap
const [LEAST_UNIT, MOST_UNIT] = [0.8, 1.5];
const ZOOM = { step: 1.5, most: 4 };

const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

// The part of the window through which `root` is seen, and how far that is scrolled.
function windowOn(root) {
  const box = root.closest(".jp-WindowedPanel-outer, #rendered_cells");
  if (!box) return { top: 0, height: innerHeight, scrolled: scrollY };
  const top = Math.max(box.getBoundingClientRect().top, 0);
  return { top, height: Math.min(box.clientHeight, innerHeight - top), scrolled: box.scrollTop + scrollY };
}

// Scrolls `box` alone, as little as will show `targets`; if they cannot all show, the first does.
function scrollWithin(box, targets) {
  if (!targets.length || (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)) return;
  for (const target of [...targets].reverse()) {
    const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.top - box.clientHeight, 0));
    box.scrollLeft += Math.min(inner.left - outer.left, Math.max(inner.right - outer.left - box.clientWidth, 0));
  }
}

// Clears the cell round a stage. True if the notebook is only a page for it: a heading, this cell, and perhaps links.
function takeCell(root) {
  const cell = root.closest(".jp-Cell");
  cell?.classList.add("rulebook-cell");
  const cells = [...(cell?.closest(".jp-Notebook")?.querySelectorAll(".jp-Cell") ?? [])];
  const alone = cells[1] === cell && cells.length <= 3 && cells[0].querySelector("h3");
  if (!alone) return false;
  cells[0].classList.add("rulebook-heading");
  if ("voila" in document.body.dataset) document.body.classList.add("rulebook-page");
  return true;
}

// The height of a replay's Play and slider, which are a widget of their own just above its screen.
function controlsAbove(root) {
  const row = root.parentElement.previousElementSibling;
  return row?.matches(".rulebook-replay") ? root.getBoundingClientRect().top - row.getBoundingClientRect().top : 0;
}

// `tell(act, value)` gives Python the screen's "shape", or says if it has "room". Call `painted` after each repaint.
function watchStage(root, tell) {
  let told, toldOfRoom, words, step, pinch, placed;
  let zoom = 1;

  function set(name, value) {
    if (root.style.getPropertyValue(name) !== String(value)) root.style.setProperty(name, value);
  }

  function reportRoom() {
    const asking = root.querySelector("[data-wants-width]")?.dataset;
    const enough = asking && root.clientWidth ? root.parentElement.clientWidth >= Number(asking.wantsWidth) : undefined;
    if (enough !== undefined && enough !== "hasWidth" in asking && enough !== toldOfRoom) tell("room", enough);
    toldOfRoom = enough;
  }

  function fit() {
    reportRoom();
    const stage = root.querySelector(".stage");
    root.toggleAttribute("data-staged", Boolean(stage));
    if (!stage?.clientWidth) return;
    const alone = !placed && takeCell(root);
    placed = true;
    const { top, height, scrolled } = windowOn(root);
    const above = stage.getBoundingClientRect().top - top + scrolled;
    const controls = controlsAbove(root);
    const free = height - (above - controls < MOST_ABOVE ? above - controls : 4) - 4;
    const room = Math.floor(clamp(ROOM.least, free, ROOM.most) - controls);
    set("--controls", `${controls}px`);
    set("--room", `${room}px`);
    if (alone) stage.scrollIntoView({ block: "nearest" });
    const shape = getComputedStyle(stage).getPropertyValue("--shape").trim();
    const board = stage.querySelector(".regions")?.getBoundingClientRect() ?? DRAWN_FOR;
    const spare = Math.min(board.width / DRAWN_FOR.width, board.height / DRAWN_FOR.height);
    const fitting = clamp(LEAST_UNIT, Math.floor(((board.width - PHONE.edges) / PHONE.pieces) * 100) / 100, 1);
    set("--unit", shape === "wide" ? clamp(1, Math.floor(spare * 20) / 20, MOST_UNIT) : fitting);
    // Said once, or two views of one widget would argue for ever.
    if (shape !== stage.dataset.shape && shape !== told) tell("shape", shape);
    told = shape;
  }

  function zoomTo(wanted, x, y) {
    const map = root.querySelector(".map");
    const before = map.firstChild.getBoundingClientRect();
    const box = map.getBoundingClientRect();
    [x, y] = [x ?? box.left + box.width / 2, y ?? box.top + box.height / 2];
    set("--zoom", (zoom = clamp(1, wanted, ZOOM.most)));
    const after = map.firstChild.getBoundingClientRect();
    map.scrollLeft += after.left + ((x - before.left) * after.width) / before.width - x;
    map.scrollTop += after.top + ((y - before.top) * after.height) / before.height - y;
  }

  root.addEventListener("click", ({ target }) => {
    const view = target.closest("[data-view]")?.dataset.view;
    if (view === "drawer") root.toggleAttribute("data-drawer") && showCurrentStep(root.querySelector(".record"));
    else if (view) zoomTo(view === "in" ? zoom * ZOOM.step : zoom / ZOOM.step);
    else if (target.closest(".field, .fold")) return; // there is more to do in the drawer
    else if (target.closest("[data-act]") || !target.closest(".drawer, .heading")) root.removeAttribute("data-drawer");
    const open = root.querySelector(".folded[open]");
    if (open && !open.firstChild.contains(target)) open.open = false;
  });
  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    root.removeAttribute("data-drawer");
    root.querySelector(".folded[open]")?.removeAttribute("open");
  });

  function onTouch(event) {
    const [one, other] = event.touches;
    if (!other || !event.target.closest(".map")) return void (pinch = undefined);
    if (event.cancelable) event.preventDefault();
    const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    pinch ??= zoom / apart;
    zoomTo(pinch * apart, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  }
  for (const type of ["touchstart", "touchmove", "touchend"]) root.addEventListener(type, onTouch, { passive: false });

  function onWheel(event) {
    if (!event.ctrlKey || !event.target.closest(".map")) return; // a touchpad's pinch comes as this
    event.preventDefault();
    zoomTo(zoom * Math.exp(-event.deltaY / 200), event.clientX, event.clientY);
  }
  root.addEventListener("wheel", onWheel, { passive: false });

  // Only when it is another, or the tree would jump back from wherever it was scrolled.
  function showCurrentStep(record) {
    const current = record.querySelector(".tree [aria-current]");
    if (!record.clientHeight || current?.dataset.act === step) return;
    step = current?.dataset.act;
    const row = current?.parentElement;
    scrollWithin(record, [row, row?.previousElementSibling, row?.nextElementSibling].filter(Boolean));
  }

  function painted() {
    fit();
    const stage = root.querySelector(".stage");
    if (!stage) return void (words = undefined);
    const [map, prompt] = [stage.querySelector(".map"), stage.querySelector(".prompt")];
    const sought = stage.closest(".by-hand") ? [] : [".picked", ".lit", ".pointed", "[data-focus]"]; // an editor's map stays put
    if (map) scrollWithin(map, sought.flatMap((it) => [...map.querySelectorAll(it)]));
    showCurrentStep(stage.querySelector(".record"));
    scrollWithin(prompt, prompt.querySelectorAll(".asks, .lit, .note > p:first-child, .note button"));
    const fresh = stage.querySelector(".words");
    if (fresh !== words && root.dataset.version > 1 && root.matches(":hover, :focus-within")) {
      stage.scrollIntoView({ block: "nearest" });
    }
    words = fresh;
  }

  const resized = new ResizeObserver(() => requestAnimationFrame(fit));
  resized.observe(root);
  addEventListener("resize", fit);
  return {
    painted,
    end() {
      resized.disconnect();
      removeEventListener("resize", fit);
    },
  };
}
