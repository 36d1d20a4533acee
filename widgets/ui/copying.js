// A `data-copy` button copies the text beside it. It must happen within the click, so Python has no part in it.

async function copyFrom(area) {
  area.select();
  try {
    await navigator.clipboard.writeText(area.value);
    return true;
  } catch {
    return document.execCommand("copy"); // a page without HTTPS has no clipboard, and a frame may be refused it
  }
}

function watchCopying(root) {
  root.addEventListener("click", async ({ target }) => {
    const box = target.closest("[data-copy]")?.closest(".copyable");
    if (!box) return;
    const copied = await copyFrom(box.querySelector("textarea"));
    box.querySelector("[role=status]").textContent = copied ? "Copied." : "This browser would not copy it. It is selected for you to copy.";
  });
}
