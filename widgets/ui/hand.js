// Drags the pieces of the lab's editor. Taps and keys go through `data-act`; here they only get help in aiming.

const DRAG = { begins: 6, snap: 36 }; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function leastBy(items, cost, limit) {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return least < limit ? items[costs.indexOf(least)] : undefined;
}

// The one of `targets` under the pointer, or else the nearest that is close and not scrolled out of sight.
function aimedAt(targets, { clientX, clientY }) {
  for (let under = document.elementFromPoint(clientX, clientY); under; under = under.parentElement) {
    if (targets.includes(under)) return under;
  }
  const region = document.elementFromPoint(clientX, clientY)?.closest(".map, .players, .hand");
  const away = (target) => Math.hypot(...middleOf(target).map((at, axis) => at - [clientX, clientY][axis]));
  return leastBy(targets.filter((it) => region?.contains(it) && isShown(it)), away, DRAG.snap);
}

function watchHand(root, act) {
  let pressed, drag, dragged;

  // The place that an element stands for and the piece on it, if it takes this kind.
  function landing({ dataset }, kind) {
    if (dataset.place) {
      const [name, ...kinds] = JSON.parse(dataset.place);
      return kinds.includes(kind) && [name, ""];
    }
    const [own, what, place] = JSON.parse(dataset.piece);
    return own === kind && [place, what];
  }

  function begin(element) {
    const piece = JSON.parse(element.dataset.piece);
    const board = element.closest(".board");
    const targets = [...board.querySelectorAll("[data-place], [data-piece]")].filter((it) => landing(it, piece[0]));
    for (const target of targets) target.toggleAttribute("data-takes", "place" in target.dataset);
    const [{ x, y, width, height }, size] = [element.getBBox(), element.getBoundingClientRect()];
    const ghost = board.appendChild(document.createElement("div"));
    ghost.className = "in-hand";
    ghost.innerHTML = `<svg viewBox="${x} ${y} ${width} ${height}" width="${size.width}" height="${size.height}"></svg>`;
    ghost.firstChild.append(likeness(element));
    element.toggleAttribute("data-dragged", true);
    return { element, piece, board, targets, ghost };
  }

  function follow(event) {
    const { x, y } = drag.board.getBoundingClientRect();
    Object.assign(drag.ghost.style, { left: `${event.clientX - x}px`, top: `${event.clientY - y}px` });
    const sheet = drag.board.querySelector(".folded[open]");
    if (sheet && !sheet.contains(document.elementFromPoint(event.clientX, event.clientY))) sheet.open = false;
    drag.aimed?.removeAttribute("data-aimed");
    drag.aimed = aimedAt(drag.targets, event);
    drag.aimed?.toggleAttribute("data-aimed", true);
  }

  function end() {
    drag?.ghost.remove();
    for (const target of drag?.targets ?? []) {
      for (const mark of ["data-takes", "data-aimed", "data-dragged"]) target.removeAttribute(mark);
    }
    pressed = drag = undefined;
  }

  root.addEventListener("pointerdown", (event) => {
    end();
    dragged = false;
    if (event.isPrimary && !event.button && event.target.closest("[data-piece]")) pressed = event;
  });
  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pressed?.pointerId) return;
    if (!event.buttons || !pressed.target.isConnected) return end(); // it was let go outside the screen
    if (!drag && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < DRAG.begins) return;
    drag ??= begin(pressed.target.closest("[data-piece]"));
    dragged = true;
    follow(event);
  });
  root.addEventListener("pointerup", () => {
    const { piece, aimed } = drag ?? {};
    const to = aimed && landing(aimed, piece[0]);
    end();
    if (to && to[0] !== piece[2]) act(`put ${JSON.stringify([...piece, ...to])}`);
    else if (piece) act(`lift ${JSON.stringify(piece)}`); // let go nowhere, it stays in the hand for a tap
  });
  root.addEventListener("pointercancel", end);
  // Not every browser honours `touch-action` inside an SVG.
  root.addEventListener("touchmove", (event) => pressed && event.cancelable && event.preventDefault(), { passive: false });

  function onClick(event) {
    if (dragged && event.detail) return event.stopImmediatePropagation();
    const board = event.target.closest(".by-hand .board");
    if (!board || event.target.closest("[data-act], summary")) return;
    const near = aimedAt([...board.querySelectorAll("[data-act]")], event);
    if (near) act(near.dataset.act);
  }
  root.addEventListener("click", onClick, { capture: true });

  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const held = root.querySelector("[data-held]");
    if (key === "Escape") drag ? end() : held && act("lift");
    if (!ARROWS[key] || !target.matches("[data-piece], [data-place]")) return;
    event.preventDefault();
    const [[across, down], [x, y]] = [ARROWS[key], middleOf(target)];
    const detour = (other) => {
      const [dx, dy] = middleOf(other).map((at, axis) => at - [x, y][axis]);
      const ahead = dx * across + dy * down;
      return ahead > 1 && isShown(other) ? ahead + 2 * Math.abs(dx * down - dy * across) : Infinity;
    };
    leastBy([...target.closest(".board").querySelectorAll("[data-act]")], detour, Infinity)?.focus();
  });
}
