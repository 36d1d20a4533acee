// Opens a card large: on hover, on a long press, or when the keyboard reaches it.

const LARGE = { scale: 2.2, widest: 300, afterHover: 450, afterPress: 450, slip: 10 };

// Returns a function that closes the card.
function watchLargeCards(root) {
  let shown, waiting, pressed, held;

  function close() {
    clearTimeout(waiting);
    shown?.remove();
    shown = undefined;
  }

  function open(card) {
    const board = card.closest(".regions");
    if (!board) return;
    const { x, y, width, height } = card.getBBox();
    const [small, room] = [card.getBoundingClientRect(), board.getBoundingClientRect()];
    const wide = Math.min(small.width * LARGE.scale, LARGE.widest, (0.6 * room.height * width) / height);
    shown = board.appendChild(document.createElement("div"));
    shown.className = "large-card";
    shown.ariaHidden = "true";
    shown.innerHTML = `<svg viewBox="${x} ${y} ${width} ${height}" width="${wide}"></svg>`;
    shown.firstChild.append(likeness(card));
    if (card.dataset.large) shown.appendChild(document.createElement("p")).textContent = card.dataset.large;
    shown.style.width = `${Math.max(wide, card.dataset.large ? 220 : 0) + 16}px`;
    const { offsetWidth, offsetHeight } = shown;
    const above = small.top - room.top - offsetHeight - 10;
    const below = small.bottom - room.top + 10;
    shown.style.top = `${above >= 0 || below + offsetHeight > room.height ? Math.max(above, root.getBoundingClientRect().top - room.top) : below}px`;
    shown.style.left = `${clamp(0, small.left + (small.width - offsetWidth) / 2 - room.left, room.width - offsetWidth)}px`;
  }

  function openSoon(target, delay, then) {
    close();
    const card = target.closest("[data-large]");
    if (card) waiting = setTimeout(() => (open(card), then?.()), delay);
  }

  root.addEventListener("pointerover", ({ target, relatedTarget, pointerType }) => {
    const same = target.closest("[data-large]") === relatedTarget?.closest("[data-large]");
    if (pointerType === "mouse" && !same) openSoon(target, LARGE.afterHover);
  });
  root.addEventListener("pointerdown", (event) => {
    [pressed, held] = [event, false];
    if (event.pointerType === "mouse") close();
    else openSoon(event.target, LARGE.afterPress, () => (held = true));
  });
  root.addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
    const slipped = pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > LARGE.slip;
    if (pointerType !== "mouse" && slipped && !held) close();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave", "focusout"]) root.addEventListener(type, close);
  root.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && openSoon(target, LARGE.afterHover));
  root.addEventListener("keydown", ({ key }) => ((held = false), key === "Escape" && close()));
  root.addEventListener("contextmenu", (event) => {
    if (pressed?.pointerType !== "mouse" && event.target.closest("[data-large]")) event.preventDefault();
  });
  // Looking at a card does not play it.
  root.addEventListener("click", (event) => held && event.stopImmediatePropagation(), { capture: true });
  return close;
}
