// The site's three comforts: the search box, the card filter and zooming a picture. Every page reads without them.

function onTyping(box, show) {
  if (!box) return;
  box.addEventListener("input", () => show(box.value));
  addEventListener("pageshow", () => show(box.value)); // going back restores the words
}

let search;
onTyping(document.querySelector("#question"), (question) => {
  search ??= makeSearch(WORDS);
  const asked = question.trim() !== "";
  const found = asked ? search(question) : [];
  const entries = found.map((id) => document.querySelector(`#all-rules [data-rule="${CSS.escape(id)}"]`).cloneNode(true));
  document.querySelector("#answers").replaceChildren(...entries);
  document.querySelector("#nothing").hidden = !asked || found.length > 0;
  document.querySelector("#all-rules").hidden = found.length > 0;
});

// Keyboards differ in their apostrophes, so the card filter ignores them all.
const plain = (words) => words.replace(/['‘’ʼ`´]/g, "").toLowerCase();

onTyping(document.querySelector("#find"), (typed) => {
  const words = plain(typed).split(/\s+/);
  const tiles = [...document.querySelectorAll(".tile")];
  for (const tile of tiles) tile.hidden = !words.every((word) => plain(tile.textContent).includes(word));
  document.querySelector("#nothing").hidden = tiles.some((tile) => !tile.hidden);
});

for (const pane of document.querySelectorAll(".pane")) {
  function zoom(x, y) {
    pane.classList.toggle("zoomed");
    pane.scrollLeft = x * pane.scrollWidth - pane.clientWidth / 2;
    pane.scrollTop = y * pane.scrollHeight - pane.clientHeight / 2;
  }
  pane.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = pane.getBoundingClientRect();
    zoom((clientX - left) / width, (clientY - top) / height);
  });
  pane.addEventListener("keydown", ({ key }) => key === "Enter" && zoom(0.5, 0.5));
}
