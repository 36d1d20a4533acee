// While the mouse is over something with `data-points`, the board points at those parts instead of its own.

// Returns a function to call after each repaint.
function watchPointing(root) {
  let over;

  function point() {
    const wanted = over?.isConnected && over.dataset.points ? JSON.parse(over.dataset.points) : undefined;
    if (!wanted && !root.hasAttribute("data-hovering")) return;
    root.toggleAttribute("data-hovering", Boolean(wanted));
    for (const part of root.querySelectorAll("[data-part]")) {
      part.classList.toggle("hovered", Boolean(wanted?.includes(part.dataset.part)));
    }
  }

  root.addEventListener("pointerover", ({ target, pointerType }) => {
    over = pointerType === "mouse" ? target.closest("[data-points]") : undefined;
    point();
  });
  root.addEventListener("pointerleave", () => ((over = undefined), point()));
  return point;
}
