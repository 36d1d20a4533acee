// Runs Python away from the page, so that the page never freezes. It answers one request at a time.

import { Storage } from "./storage.js";

const HOME = "/Rulebook";
const LIBRARY = "/library";
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...new Uint8Array(18));
const START = `
import gc, importlib, sys

class FetchedWhenNeeded:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in later_modules:
            sys.meta_path.remove(FetchedWhenNeeded)
            try:
                unpack_later()
            except Exception:
                sys.meta_path.insert(0, FetchedWhenNeeded)
                from rulebook_widgets.ui.host import NotFetched
                raise NotFetched("A part of Rulebook could not be fetched. Check the network, and try again.") from None
            importlib.invalidate_caches()

later_modules = set(later_modules)
sys.meta_path.insert(0, FetchedWhenNeeded)
gc.disable()
from rulebook_widgets.web.tab import Tab
gc.freeze()
gc.enable()
Tab().answer
`;

async function download(url, onBytes = () => {}) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${new URL(url).pathname} is missing from the site`);
  const counting = new TransformStream({
    transform(piece, onward) {
      onBytes(piece.length);
      onward.enqueue(piece);
    },
  });
  const whole = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(whole).arrayBuffer());
}

// A bundle, as bundles.py packs it.
function unpack(FS, bundle) {
  let place = bundle.indexOf(10) + 1;
  const made = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, place)))) {
    const file = `${LIBRARY}/${path}`;
    const parent = file.slice(0, file.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(file, bundle.subarray(place, (place += size)), { canOwn: true });
  }
}

// An import cannot wait for a promise.
function downloadAtOnce(url, pyodide) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} is missing`);
  const gunzip = pyodide.runPython("import zlib; lambda data: zlib.decompress(data.to_bytes(), 31)");
  return gunzip(request.response).toJs();
}

// Pyodide fetches its two large files itself. Ours are compressed, and the standard library is in a bundle.
function standInForPyodidesFiles(wasm) {
  const fetchFromSite = fetch;
  self.fetch = async (url, options) => {
    if (String(url).endsWith("/python_stdlib.zip")) return new Response(EMPTY_ZIP);
    if (!String(url).endsWith("/pyodide.asm.wasm")) return fetchFromSite(url, options);
    return new Response(await wasm, { headers: { "Content-Type": "application/wasm" } });
  };
}

async function start({ base, python, isCached }) {
  const url = (path) => new URL(path, base).href;
  let arrived = 0;
  const count = (bytes) => postMessage({ progress: (arrived += bytes) / python.bytes });
  const [wasm, ...bundles] = ["wasm", "standard", "ours"].map((name) => download(url(python.first[name]), count));
  standInForPyodidesFiles(wasm);
  // From the service worker's cache it is fetched at once, as not every browser lets `downloadAtOnce` reach that.
  let later, fetchingLater;
  const fetchLater = () => (fetchingLater ??= download(url(python.later)).then((got) => (later = got), () => {}));

  async function load() {
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(url(python.pyodide + name)));
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts);
    return loadPyodide({
      createPyodideModule,
      indexURL: url(python.pyodide),
      packageBaseUrl: url(python.pyodide),
      lockFileContents: python.lock,
      env: { RULEBOOK_HOME: HOME, RULEBOOK_SITE: base, PYTHONPATH: `${LIBRARY}:${LIBRARY}/site-packages`, PYTHONDONTWRITEBYTECODE: "1" },
      async fsInit(FS) {
        for (const bundle of bundles) unpack(FS, await bundle);
      },
    });
  }

  // Pyodide waits for ever on a download that has failed, so those are watched here too.
  const [pyodide] = await Promise.all([load(), wasm, ...bundles, isCached && fetchLater()]);
  const unpackLater = () => unpack(pyodide.FS, later ?? downloadAtOnce(url(python.later), pyodide));
  const globals = pyodide.toPy({ later_modules: python.laterModules, unpack_later: unpackLater });
  const answer = pyodide.runPython(START, { globals });
  const storage = new Storage(pyodide.FS, HOME, `rulebook ${new URL(base).pathname}`);
  return async (request) => {
    if (request.fetchTheRest) {
      fetchLater();
      return { answer: "null" };
    }
    const { result, problem } = await storage.around(() => {
      const isLeft = "page" in request && request !== latestPage; // the person went on while Python was starting
      return isLeft ? "[]" : answer(JSON.stringify(request));
    });
    return { answer: result, unkept: problem };
  };
}

let serve, latestPage;
let queue = Promise.resolve();
onmessage = ({ data: { id, settings, request } }) => {
  if (request && "page" in request) latestPage = request;
  queue = queue
    .then(async () => (settings ? (serve = await start(settings)) : postMessage({ id, ...(await serve(request)) })))
    .catch((error) => {
      console.error(error);
      postMessage({ failed: serve ? "stopped" : "start" });
      onmessage = null;
      return new Promise(() => {});
    });
};
