// Keeps Python's folder, which is in memory, in IndexedDB: the same files under the same paths as in ~/.rulebook.
// A tab takes a lock, catches up with what other tabs wrote, acts, and stores every change in one transaction.

const PATIENCE = 10_000; // for the lock, which a suspended tab may hold, and for a database that does not open

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// Python replaces a file to change it, which gives it a new node.
const signature = (node) => `${node.id} ${node.mtime} ${node.usedBytes}`;

export class Storage {
  #database;
  #stamp; // of the last write, by any tab, that the folder has caught up with
  #stored = new Map(); // by path: the record's stamp, and the file's signature when it was the same

  constructor(FS, home, name) {
    Object.assign(this, { FS, home, name });
    FS.mkdirTree(home);
  }

  // Gives `act`'s result, and "full" or "blocked" if something is not kept. That is tried again after each action.
  async around(act) {
    const release = await this.#lock();
    try {
      let problem = await this.#trying(() => this.#catchUp());
      const result = act();
      problem ??= await this.#trying(() => this.#store());
      return { result, problem };
    } finally {
      release();
    }
  }

  // Without https there are no locks. Tabs still catch up before acting, and a person acts in one at a time.
  #lock() {
    return new Promise((granted) => {
      const hold = () => new Promise(granted);
      const goWithout = () => granted(() => {});
      if (!navigator.locks) return goWithout();
      navigator.locks.request(this.name, { signal: AbortSignal.timeout(PATIENCE) }, hold).catch(goWithout);
    });
  }

  async #trying(work) {
    try {
      await work().catch(() => {
        this.#close(); // browsers close the connections of pages in the background
        return work();
      });
    } catch (error) {
      return error?.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  #opening;

  async #begin(mode) {
    if (!this.#database) {
      this.#opening ??= Promise.race([this.#open(), new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE))]);
      await this.#opening;
    }
    const transaction = this.#database.transaction(["files", "state"], mode);
    return { transaction, files: transaction.objectStore("files"), state: transaction.objectStore("state") };
  }

  // While this hangs, it is waited for only once.
  async #open() {
    await null; // so that `#opening` is set before it is cleared
    try {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "path" });
        request.result.createObjectStore("state");
      };
      this.#database = await done(request);
      this.#database.onversionchange = () => this.#close();
    } finally {
      this.#opening = undefined;
    }
  }

  async #catchUp() {
    const { FS, home } = this;
    const { files, state } = await this.#begin("readonly");
    const stamp = await done(state.get("stamp"));
    if (stamp === this.#stamp) return;
    if (stamp === undefined) this.#stored.clear(); // the store was emptied under us, so all is written again
    const records = await done(files.getAll());
    const [present, listed] = [this.#files(), new Set(records.map(({ path }) => path))];
    for (const path of [...this.#stored.keys()].filter((path) => !listed.has(path))) {
      if (present.has(path)) FS.unlink(`${home}/${path}`);
      this.#stored.delete(path);
    }
    for (const { path, bytes, modified, stamp } of records) {
      if (present.has(path) && this.#stored.get(path)?.stamp === stamp) continue;
      const file = `${home}/${path}`;
      FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      FS.writeFile(file, bytes);
      FS.utime(file, modified, modified);
      this.#stored.set(path, { stamp, signature: signature(FS.lookupPath(file).node) });
    }
    this.#stamp = stamp;
  }

  async #store() {
    const present = this.#files();
    const changed = [...present].filter(([path, node]) => this.#stored.get(path)?.signature !== signature(node));
    const removed = [...this.#stored.keys()].filter((path) => !present.has(path));
    if (!changed.length && !removed.length) return;
    const { transaction, files, state } = await this.#begin("readwrite");
    const [stamp, before] = [newStamp(), state.get("stamp")];
    try {
      for (const [path, node] of changed) {
        files.put({ path, bytes: this.FS.readFile(`${this.home}/${path}`), modified: node.mtime, stamp });
      }
      for (const path of removed) files.delete(path);
      state.put(stamp, "stamp");
    } catch (error) {
      transaction.abort(); // all or nothing
      throw error;
    }
    await committed(transaction);
    for (const [path, node] of changed) this.#stored.set(path, { stamp, signature: signature(node) });
    for (const path of removed) this.#stored.delete(path);
    this.#stamp = before.result === this.#stamp ? stamp : "behind"; // with no lock, another tab may have written
  }

  // Each file's node, by its path.
  #files(folder = this.FS.lookupPath(this.home).node, prefix = "", found = new Map()) {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.FS.isDir(node.mode)) this.#files(node, `${prefix}${name}/`, found);
      else found.set(prefix + name, node);
    }
    return found;
  }
}
