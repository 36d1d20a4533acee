// The page round the screens: follows the address, shows its words at once, and joins each screen to Python.

import { showCharts } from "./charts.js";
import { holdEdition, isCached, keepForOffline } from "./offline.js";
import { startPython } from "./python.js";
import screen from "./screen.js";

const SITE = JSON.parse(document.getElementById("settings").textContent);
const BASE = new URL(".", location.href).href;
const NARROW = 820 + 12; // stage.css's limit, and the margins. A wrong guess costs one repaint.
const DOWNLOADS_SHARE = 0.85; // of the progress bar
const UNKEPT = {
  full: "This browser’s storage is full, so your latest work is not being kept.",
  blocked: "This browser does not let Rulebook keep anything, so your work will go when this page does.",
};
const FAILURES = {
  start: "Rulebook could not start. Check the network. It needs a browser from 2025 or later.",
  stopped: "Rulebook has stopped, through a fault of ours. Reload to carry on from your last move.",
};

const main = document.querySelector("main");
const loading = element("div", { className: "loading" }, element("progress", { value: 0.02, ariaLabel: "Loading" }), "");
let ask, hasStarted, hasFailed, isKeeping;
let visit = { endings: [] };

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

// One line above the page for each `kind`. With no words, it goes.
function alertOf(kind, words, remedy) {
  const shown = document.getElementById(kind);
  if (shown?.firstChild.textContent === words) return;
  shown?.remove();
  if (words) document.getElementById("alerts").append(element("div", { id: kind, role: "alert" }, element("span", {}, words), remedy()));
  dispatchEvent(new Event("resize")); // a stage has more room, or less
}

const reloadButton = () => element("button", { type: "button", onclick: () => location.reload() }, "Reload");

function showProgress(share) {
  loading.firstChild.value = share * DOWNLOADS_SHARE;
  loading.lastChild.data = share < 1 ? `Fetching the games: ${Math.floor(share * 100)}%` : "Setting up the table…";
}

function keepOffline() {
  isKeeping ??= keepForOffline(BASE, () => alertOf("newer", "A new version is ready. Your work is kept.", reloadButton));
  isKeeping.then(() => ask?.({ fetchTheRest: true }));
}

function fail(kind) {
  hasFailed = true;
  loading.remove();
  for (const root of main.querySelectorAll(".rulebook[data-version]")) root.inert = true;
  alertOf("failure", FAILURES[kind], reloadButton);
  keepOffline(); // a newer version may mend it
}

function python() {
  if (ask) return ask;
  showProgress(0);
  const unkept = (why) => alertOf("unkept", UNKEPT[why], () => element("a", { href: "#your-files" }, "Export it"));
  const settings = { base: BASE, python: SITE.python, isCached: isCached() };
  return (ask = startPython(settings, { progress: showProgress, unkept, failure: fail }));
}

// `#GAME/PAGE/DATA`, or `#PAGE` for a page of no game. Python gets the data just as it is.
function address() {
  const [first, second, ...rest] = location.hash.slice(1).split("/");
  const page = [first, second].filter(Boolean).join("/").replace(/\.ipynb$/, "");
  const isGame = !second && Object.hasOwn(SITE.pages, `${first}/play`);
  return { page: page && !isGame ? page : SITE.start, data: rest.join("/") };
}

// Until Python runs: the start page as a newcomer sees it, or the game's picture.
function preview(page) {
  const { content } = document.getElementById("preview");
  const cover = [...content.querySelectorAll(".cover")].find(({ classList }) => classList[2] === page.split("/")[0]);
  const shown = page === SITE.start ? content : cover;
  return element("div", { className: "rulebook preview" }, shown?.cloneNode(true) ?? "");
}

// Gives screen.js what anywidget gives it in a notebook.
function join(place, number, first) {
  const own = visit;
  const [box, charts] = [element("div"), element("div", { className: "charts" })];
  const state = { frame: first.frame, upload_limit: SITE.uploadLimit };
  const listeners = {};

  function hear(news) {
    if (own !== visit) return;
    state.frame = news.frame ?? state.frame;
    if (news.frame) listeners["change:frame"]();
    if (news.charts) showCharts(charts, news.charts, BASE + SITE.plotly);
    if (news.file) listeners["msg:custom"](news.file);
  }

  const model = {
    get: (name) => state[name],
    on: (event, listener) => (listeners[event] = listener),
    send: (message) => own === visit && ask({ screen: number, message }).then(hear),
  };
  place.replaceChildren(box, charts);
  own.endings.push(screen.render({ model, el: box }), () => showCharts(charts, []));
  hear(first);
}

function showWords(html, page) {
  main.innerHTML = html;
  const title = page === SITE.start ? "" : (main.querySelector("h1, h2, h3")?.textContent ?? "");
  const game = page.split("/")[0];
  document.title = title ? `${title} · Rulebook` : "Rulebook";
  document.getElementById("place").textContent = title;
  document.getElementById("rules").href = `reference/${Object.hasOwn(SITE.pages, `${game}/play`) ? `${game}/` : ""}index.html`;
  scrollTo(0, 0);
}

async function showTour(page, own) {
  showWords("", page);
  const response = await fetch(BASE + SITE.tours[page]).catch(() => undefined);
  const html = response?.ok ? await response.text() : "<p>This page could not be fetched. Check the network, and reload.</p>";
  if (own === visit) showWords(`<article class="tour">${html}</article>`, page);
}

async function showScreens({ page, data }, own) {
  const isPlain = !data && Object.hasOwn(SITE.pages, page);
  showWords(isPlain ? SITE.pages[page] : '<div class="screen"></div>', page);
  const places = main.querySelectorAll(".screen");
  if (!places.length) return;
  if (hasStarted) loading.firstChild.removeAttribute("value");
  places[0].append(hasFailed ? "" : loading, hasStarted ? "" : preview(page));
  loading.classList.toggle("brief", Boolean(hasStarted));
  const screens = await python()({ page, data, shape: innerWidth > NARROW ? "wide" : "narrow" });
  hasStarted = true;
  if (own === visit) screens.forEach((first, number) => join(places[number], number, first));
}

async function follow() {
  for (const end of visit.endings) end();
  const own = (visit = { endings: [] });
  const wanted = address();
  await (Object.hasOwn(SITE.tours, wanted.page) ? showTour(wanted.page, own) : showScreens(wanted, own));
  // Some browsers ask the person, so this waits for a sign that they mean to stay.
  if (wanted.page === "your-files" || matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
  // Only now, so that the first move does not share the network with it.
  keepOffline();
}

holdEdition(BASE);
addEventListener("hashchange", follow);
follow();
