// Tells a click that was meant from the echo of the one before it: a double click is one action.

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };
const CLICK_RUN = 500; // a run of clicks goes on to another control only after this many milliseconds

// A small piece has an unseen `.fingertip` round it. Where those overlap, the nearest piece was meant.
function meantBy({ target, detail, clientX, clientY }) {
  if (!detail || !target.matches(".fingertip")) return target;
  const under = document.elementsFromPoint(clientX, clientY).filter((it) => it.matches(".fingertip"));
  const away = (it) => Math.hypot(...middleOf(it).map((at, axis) => at - [clientX, clientY][axis]));
  return leastBy(under, away, Infinity) ?? target;
}

// Calls `act(name)` for each meant press of a `data-act`, by mouse, finger or key.
function watchClicks(root, act) {
  let touching, labelled;
  let last = { timeStamp: -Infinity };
  let counted = last;

  // 1 for a single click, 2 for the second of a double. Not every browser counts taps.
  function placeInRun({ detail, timeStamp, clientX, clientY }) {
    const soon = timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels;
    const place = !touching || !detail ? detail : soon && near ? last.place + 1 : 1;
    last = { timeStamp, clientX, clientY, place };
    return place;
  }

  root.addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"));
  root.addEventListener("click", (event) => {
    const { target, timeStamp } = event;
    const passedOn = target === labelled; // by a label, so it is the same click
    labelled = target.matches("input") ? undefined : target.closest("label")?.control;
    if (passedOn) return;
    const name = meantBy(event).closest("[data-act]")?.dataset.act;
    const place = placeInRun(event);
    const strayed = name !== counted.name && timeStamp - counted.timeStamp < CLICK_RUN;
    if (place === 2 || (place > 2 && strayed)) return event.preventDefault(); // nor may it follow a link or tick a box
    counted = { name, timeStamp };
    if (!name) return;
    if (place === 3 && target.closest(".stepper")) act(name); // someone is counting, so the second was meant too
    act(name);
  });
  root.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || event.target.matches("textarea, [type=text], [type=search]")) return;
    if (event.repeat) return event.preventDefault();
    if (!event.target.matches("[data-act]:not(button)")) return;
    event.preventDefault();
    act(event.target.dataset.act);
  });
}
