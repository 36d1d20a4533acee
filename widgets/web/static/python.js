// The page's end of the line to worker.js.

// Returns `ask(request)`, which promises Python's answer. `on` hears of `progress`, of work `unkept`, and of `failure`.
export function startPython(settings, on) {
  const waiting = new Map();
  let asked = 0;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => on.failure("start");
  worker.onmessage = ({ data }) => {
    if ("progress" in data) return on.progress(data.progress);
    if (data.failed) return on.failure(data.failed);
    if ("unkept" in data) on.unkept(data.unkept);
    waiting.get(data.id)(JSON.parse(data.answer));
    waiting.delete(data.id);
  };
  worker.postMessage({ settings });
  return (request) =>
    new Promise((resolve) => {
      waiting.set(++asked, resolve);
      worker.postMessage({ id: asked, request });
    });
}
