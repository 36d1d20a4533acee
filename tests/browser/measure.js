// What is wrong with the layout of the screen, in words. `touch` asks for targets that a finger can hit.
(touch) => {
  const [LEAST_TEXT, LEAST_TARGET] = [11, touch ? 40 : 24];
  const root = document.querySelector(".rulebook");
  const faults = new Set();
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const isShown = (node) => node.checkVisibility() && !node.closest(".flights, .large-card") && node.getBoundingClientRect().width > 0;
  const called = (node) => `"${(node.ariaLabel || node.textContent).trim().slice(0, 40)}"`;
  const shared = (a, b) => ({
    across: Math.min(a.right, b.right) - Math.max(a.left, b.left),
    down: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  });
  const within = (inner, outer, slack = 2) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;

  function isInView(node) {
    const box = node.getBoundingClientRect();
    for (let parent = node.parentElement; parent !== document.body; parent = parent.parentElement) {
      const clips = getComputedStyle(parent).overflowY !== "visible" && parent.clientHeight;
      if (clips && !within(box, parent.getBoundingClientRect(), parent.matches("svg, .map") ? 6 : 2)) return false;
    }
    return within(box, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  const together = ".lit, .asks, .task, .prompt h3, .prompt .note > :is(p, b):first-child, .form .prompt .note:not(:has(*)), .prompt .main, .actions > *, .hand svg.piece";
  for (const node of all(together)) {
    const pans = touch && node.closest(".map");
    if (!pans && !node.closest(".words") && !isInView(node)) faults.add(`out of view: ${called(node)}`);
  }
  for (const region of touch ? [] : all(".map, .players")) {
    const over = Math.max(region.scrollHeight - region.clientHeight, region.scrollWidth - region.clientWidth);
    if (over > 2) faults.add(`.${region.classList[0]} scrolls by ${over} px in ${region.clientWidth}x${region.clientHeight}`);
  }
  if (root.scrollWidth > root.clientWidth + 1) faults.add("the page scrolls sideways");

  const targets = touch ? ".board [data-act], .stage :is(button, select, a.button), .folded > summary" : ".board .lit";
  // In the editor, a control in the prompt that does the same will do; it is measured as a target itself.
  const offered = all(".by-hand .prompt :is(select, button)").flatMap((it) => [...(it.options ?? [it])]);
  const listed = new Set(offered.flatMap(({ textContent }) => [textContent, textContent.replace(/ \([^(]*\)$/, "")]));
  function isListed({ ariaLabel, dataset }) {
    if (!dataset.piece && !dataset.place) return false;
    if (dataset.act.startsWith("lift") && listed.has("Cancel")) return true; // which leads back to the list of pieces
    return listed.has(ariaLabel.replace(/^Pick up /, "").replace(/^Put it on /, "On "));
  }
  for (const node of all(targets).filter((it) => !isListed(it))) {
    const { width, height } = node.getBoundingClientRect();
    if (Math.min(width, height) < LEAST_TARGET - 0.5) faults.add(`target of ${width | 0}x${height | 0} px: ${called(node)}`);
  }
  // Tests and people alike aim at the middle.
  for (const node of all(".board .lit[data-act]").filter(isInView)) {
    const { x, y, width, height } = node.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-act]");
    if (hit?.dataset.act !== node.dataset.act) faults.add(`a click on its middle misses: ${called(node)}`);
  }

  // The letters themselves, without the room above and below them.
  function ink(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return new DOMRect(x + 1, y + height * 0.22, Math.max(width - 2, 0), height * 0.56);
  }
  const texts = all(".board text").filter((node) => node.textContent.trim());
  const inks = texts.map(ink);
  texts.forEach((node, n) => {
    const { a, b } = node.getScreenCTM();
    for (const run of [node, ...node.querySelectorAll("tspan")]) {
      const size = parseFloat(getComputedStyle(run).fontSize) * Math.hypot(a, b);
      if (size < LEAST_TEXT - 0.05) faults.add(`text of ${size.toFixed(1)} px: ${called(run)}`);
    }
    if (!within(inks[n], node.ownerSVGElement.getBoundingClientRect(), 4)) faults.add(`off its piece: ${called(node)}`);
    if (node.closest("[data-may-overlap]")) return;
    const sheet = root.querySelector(".folded[open] > div");
    if (sheet && !sheet.contains(node)) return;
    for (let m = 0; m < n; m++) {
      const { across, down } = shared(inks[n], inks[m]);
      const counts = !texts[m].closest("[data-may-overlap]") && (!sheet || sheet.contains(texts[m]));
      if (across > 1 && down > 1 && counts && isInView(node) && isInView(texts[m])) {
        faults.add(`${called(node)} overlaps ${called(texts[m])}`);
      }
    }
    const { x, y, width, height } = inks[n];
    for (const along of isInView(node) ? [0.1, 0.5, 0.9] : []) {
      const top = document.elementFromPoint(x + width * along, y + height / 2);
      const later = top instanceof SVGGeometryElement && node.compareDocumentPosition(top) & Node.DOCUMENT_POSITION_FOLLOWING;
      const { fill, fillOpacity, opacity } = later ? getComputedStyle(top) : {};
      const solid = later && /^rgb\(/.test(fill) && fillOpacity * opacity > 0.5;
      if (solid) faults.add(`covered: ${called(node)}`);
    }
  });
  return [...faults];
}
