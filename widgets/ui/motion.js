// Moves pieces from where they were to where they are. playing/motion.py says how a board asks for it.
// What flies is a copy, above every region. The real piece is already in its place, and can be clicked.

const FLIGHT = { duration: 380, easing: "ease-in-out" };
const STAGGER = { each: 40, most: 200 };
const SVG = "http://www.w3.org/2000/svg";

// A copy that is only a picture: nothing finds it, clicks it or reads it out.
function likeness(piece) {
  const copy = piece.cloneNode(true);
  copy.removeAttribute("transform");
  for (const node of [copy, ...copy.querySelectorAll("*")]) {
    node.classList.remove("lit", "picked", "pointed");
    for (const name of node.getAttributeNames()) {
      if (/^(data-|aria-|role$|tabindex$|id$)/.test(name)) node.removeAttribute(name);
    }
  }
  return copy;
}

const isShown = (node) => !node.closest(".folded:not([open]) > div");
const matrixOf = (node) => DOMMatrix.fromMatrix(node.getScreenCTM());
const isNear = (one, other) => Math.hypot(one.e - other.e, one.f - other.f) < 2;

function piecesOn(board) {
  const pieces = new Map();
  for (const node of board.querySelectorAll("[data-moves]")) {
    if (!isShown(node) || !node.getScreenCTM()) continue;
    const matrix = matrixOf(node);
    // A map that is zoomed or given more room has not moved its pieces.
    const onMap = node.closest(".map") && matrixOf(node.ownerSVGElement).inverse().multiply(matrix);
    pieces.set(node.dataset.moves, { ...node.dataset, node, matrix, onMap, box: node.getBoundingClientRect() });
  }
  return pieces;
}

// Where `piece` would be if it lay on the anchor of that name.
function atAnchor(board, name, { matrix, box }) {
  const anchor = [...board.querySelectorAll("[data-anchor]")].find((it) => it.dataset.anchor === name && isShown(it));
  if (!anchor) return undefined;
  const { x, y, width, height } = anchor.getBoundingClientRect();
  const [right, down] = [x + (width - box.width) / 2 - box.x, y + (height - box.height) / 2 - box.y];
  return new DOMMatrix().translate(right, down).multiply(matrix);
}

// Call `before(fresh)` with the markup that is about to show, and what it returns once it does.
function watchMotion(root) {
  let running = [];
  let layer;

  function skip() {
    running.forEach((animation) => animation.cancel());
    running = [];
    layer?.remove();
    layer = undefined;
  }

  function fly(board, corner, copy, frames, delay) {
    if (!layer) {
      layer = board.appendChild(document.createElementNS(SVG, "svg"));
      layer.classList.add("flights");
      layer.ariaHidden = "true";
    }
    const origin = new DOMMatrix().translate(-corner.x, -corner.y);
    const keyframes = frames.map(([matrix, opacity]) => ({ transform: String(origin.multiply(matrix)), opacity }));
    const flight = layer.appendChild(copy).animate(keyframes, { ...FLIGHT, delay, fill: "backwards" });
    flight.onfinish = () => copy.remove();
    running.push(flight);
  }

  function play(board, was, gone) {
    const corner = board.getBoundingClientRect();
    const flights = [];
    const fades = [];
    for (const [key, piece] of piecesOn(board)) {
      const twin = was.has(key) || !piece.kind ? -1 : gone.findLastIndex(({ kind }) => kind === piece.kind);
      const old = twin < 0 ? was.get(key) : gone.splice(twin, 1)[0];
      const stayed = old && (old.onMap && piece.onMap ? isNear(old.onMap, piece.onMap) : isNear(old.matrix, piece.matrix));
      const start = stayed ? undefined : (old?.matrix ?? atAnchor(board, piece.from, piece));
      const rolled = piece.roll !== undefined && piece.roll !== old?.roll;
      if (start || rolled) flights.push({ piece, start: start ?? piece.matrix, rolled, arrives: !old || twin >= 0 });
      else if (!old) fades.push(piece.node);
    }
    const ends = gone.map((piece) => atAnchor(board, piece.to, piece));
    gone.forEach(({ copy, matrix }, n) => fly(board, corner, copy, [[matrix, 1], [ends[n] ?? matrix, 0]], 0));
    fades.forEach((node) => running.push(node.animate({ opacity: [0, 1] }, FLIGHT)));
    let arrivals = 0;
    for (const { piece, start, rolled, arrives } of flights) {
      const delay = arrives ? Math.min(arrivals++ * STAGGER.each, STAGGER.most) : 0;
      const carrier = document.createElementNS(SVG, "g");
      const copy = carrier.appendChild(likeness(piece.node));
      fly(board, corner, carrier, [[start, 1], [piece.matrix, 1]], delay);
      running.push(piece.node.animate({ opacity: [0, 0] }, FLIGHT.duration + delay));
      if (!rolled) continue;
      Object.assign(copy.style, { transformBox: "fill-box", transformOrigin: "center" });
      running.push(copy.animate({ rotate: ["-360deg", "0deg"] }, { ...FLIGHT, delay }));
    }
  }

  function before(fresh) {
    skip();
    const board = root.querySelector(".regions");
    if (!board || matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
    const was = piecesOn(board);
    const staying = new Set([...fresh.querySelectorAll("[data-moves]")].map((node) => node.dataset.moves));
    const gone = [...was.values()].filter(({ moves }) => !staying.has(moves));
    gone.forEach((piece) => (piece.copy = likeness(piece.node)));
    const scene = () => [root.querySelector(".stage")?.dataset.shape, root.querySelector(".words")?.dataset.key].join();
    const shown = scene();
    return () => board.isConnected && board.matches(".regions") && scene() === shown && play(board, was, gone);
  }

  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, skip);
  return { before };
}
