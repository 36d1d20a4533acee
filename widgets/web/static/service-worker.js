// Keeps one whole version of the site for use offline. build.py puts SITE before this.
// A version takes over only once all its files are here. A page that is open goes on with its own version's.

const BASE = registration.scope;
const PREFIX = `rulebook ${new URL(BASE).pathname} `;
const CACHE = PREFIX + SITE.version;
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };
const books = {};

async function fetchWhole(path, options) {
  const response = await fetch(BASE + path, options);
  if (!response.ok) throw new Error(`${path} is missing from the site`);
  return response;
}

async function keep(cache, path, integrity) {
  if (await cache.match(BASE + path)) return;
  const fetched = () => fetchWhole(path, { integrity }).catch(() => fetchWhole(path, { integrity, cache: "reload" }));
  await cache.put(BASE + path, (await caches.match(BASE + path)) ?? (await fetched()));
}

async function install() {
  const index = await (await fetchWhole("", { cache: "reload" })).text();
  if (!index.includes(`data-edition="${SITE.version}"`)) throw new Error("The site is half way through an update");
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(SITE.files).map(([path, integrity]) => keep(cache, path, integrity)));
  await cache.put(`${BASE}manifest.json`, await fetchWhole("manifest.json", { cache: "reload" }));
  await cache.put(BASE, typed(index, "index.html"));
  await skipWaiting();
}

// Those of versions that no open page holds a lock on.
async function clearOldVersions() {
  if (registration.installing || registration.waiting) return;
  const names = await caches.keys();
  const inUse = new Set([CACHE, ...(await navigator.locks.query()).held.map(({ name }) => name)]);
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && !inUse.has(name)).map((name) => caches.delete(name)));
}

function typed(text, name) {
  return new Response(text, { headers: { "Content-Type": `${TYPES[name.split(".").pop()]}; charset=utf-8` } });
}

async function fromBook(folder, name) {
  const packed = SITE.books[folder] && (await caches.match(BASE + SITE.books[folder]));
  if (!packed) return undefined;
  books[folder] ??= new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).json();
  const book = await books[folder];
  return Object.hasOwn(book, name) ? typed(book[name], name) : undefined;
}

async function kept(path) {
  if (path.startsWith("files/")) return caches.match(BASE + path); // of any version, as its name says which
  const [, folder, name] = path.match(/^(.*\/|)(.*)$/);
  if (folder) return fromBook(folder, name || "index.html");
  return caches.match(BASE + (name === "index.html" ? "" : name), { cacheName: CACHE });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  event.source.postMessage(SITE.version);
  event.waitUntil(clearOldVersions());
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const path = request.url.slice(BASE.length).replace(/[?#].*/, "");
  event.respondWith(kept(path).catch(() => {}).then((response) => response ?? fetch(request)));
});
