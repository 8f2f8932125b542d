// Starts Python, shows how far it has got, and says why when it cannot. None of this can be left to
// Python: loadPyodide never settles when a file is missing. The build puts STARTUP above this.
const STALL_MS = 20000; // without one byte; a slow download is not a dead one
const START_MS = 90000; // from the last byte to the first deal, on the slowest phone
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting

const realFetch = window.fetch.bind(window);
const byId = (id) => document.getElementById(id);
const absolute = (path) => new URL(path, location.href).href;
const fileName = (file) => file.path.split("/").pop();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

class Failure extends Error {
  constructor(title, detail, retry = true) {
    super(detail);
    Object.assign(this, { title, retry });
  }
}

let started = false;
let failure = null;
let watchdog = 0;

function fail(cause) {
  if (failure && !failure.passing) return;
  failure = cause;
  clearTimeout(watchdog);
  document.body.dataset.phase = "failed";
  const panel = byId("failure-template").content.firstElementChild.cloneNode(true);
  panel.querySelector("h2").textContent = cause.title;
  panel.querySelector("p").textContent = cause.message;
  const retry = panel.querySelector("button");
  if (cause.retry) retry.onclick = () => location.reload();
  else retry.remove();
  byId("failure")?.remove();
  document.body.append(panel);
  document.querySelector("dialog[open]")?.remove();
  byId("page").inert = true;
  if (!started) byId("message").textContent = `${cause.title}. ${cause.message}`;
  retry.focus();
}

// A stall is reported, but the download goes on, and the report goes if the download recovers.
function recover() {
  failure = null;
  byId("failure").remove();
  byId("page").inert = false;
}

function watch(milliseconds, title, detail) {
  clearTimeout(watchdog);
  const stalled = Object.assign(new Failure(title, detail), { passing: true });
  watchdog = setTimeout(() => fail(stalled), milliseconds);
}

const arrived = new Map();

function progress(file, bytes) {
  if (started || (failure && !failure.passing)) return;
  if (failure) {
    recover();
    byId("message").textContent = "";
    document.body.dataset.phase = "loading";
  }
  if (file) arrived.set(file, Math.min(bytes, file.size));
  const share = sum([...arrived.values()]) / sum(STARTUP.files.map((each) => each.size));
  byId("progress").value = share * DOWNLOAD_SHARE;
  const step = share < 1 ? `Fetching the game: ${Math.floor(share * 100)}%` : "Shuffling the cards";
  if (byId("step").textContent !== step) byId("step").textContent = step;
  if (share < 1) watch(STALL_MS, "The download has stalled", "Nothing is arriving. Check your connection.");
  else watch(START_MS, "Hearts is slow to start", "Closing other tabs may help.");
}

function lostConnection() {
  return new Failure("The connection was lost", "Hearts needs the network until it has loaded once.");
}

async function checked(file) {
  const response = await realFetch(file.path).catch(() => Promise.reject(lostConnection()));
  const type = (response.headers.get("Content-Type") || "nothing").split(";")[0];
  if (response.status >= 500) {
    throw new Failure("The server has a problem", `It answered ${response.status} for ${fileName(file)}.`);
  }
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || type === "text/html") {
    throw new Failure("A file is missing", `The server does not have ${fileName(file)}.`);
  }
  if (file.type && !type.endsWith(file.type.split("/")[1])) {
    const detail = `It sends ${fileName(file)} with the MIME type ${type}, not ${file.type}.`;
    throw new Failure("The server is set up wrongly", `${detail} Its owner must change that.`, false);
  }
  return response;
}

async function count(file, response) {
  const reader = response.body.getReader();
  const read = () => reader.read().catch(() => Promise.reject(lostConnection()));
  let bytes = 0;
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    progress(file, (bytes += chunk.value.length));
  }
  if (bytes < file.size && file.type !== "text/javascript") {
    throw new Failure("A file is damaged", `Only part of ${fileName(file)} arrived.`);
  }
}

// Fetch a file now, and hand the response to Pyodide when it gets round to asking.
const waiting = new Map();

function preloadData(file) {
  const response = checked(file);
  // Counting needs a copy of every byte, which is wasted on a file that is already on the device.
  const follow = (arriving) => (offline.controlled() ? progress(file, file.size) : count(file, arriving.clone()));
  response.then(follow).catch(fail);
  waiting.set(absolute(file.askedAs || file.path), response.catch(() => new Promise(() => {})));
}

function preloadModule(file) {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: file.path });
  link.onload = () => progress(file, file.size);
  link.onerror = diagnose;
  document.head.append(link);
}

// A failed import does not say why, so ask for the scripts again to find out.
async function diagnose(event) {
  const scripts = STARTUP.files.filter((file) => file.type === "text/javascript");
  try {
    if (!started) await Promise.all(scripts.map(async (file) => count(file, await checked(file))));
  } catch (cause) {
    return fail(cause);
  }
  const reason = String(event.reason || event.message || event).trim().split("\n").pop();
  if (event.target?.rel) fail(lostConnection());
  else if (started) fail(new Failure("Something went wrong", `Retry goes back to your last saved card. (${reason})`));
  else fail(new Failure("Hearts could not start", `This browser may be too old, or a file damaged. (${reason})`));
}

// PyScript waits for IndexedDB, to cache packages that we do not use, and never starts where
// storage is blocked. Give it an empty database that answers at once.
function replaceIndexedDB() {
  const answering = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answering([]) };
  const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answering(database) } });
}

// Compile the runtime as it arrives, while the scripts that will ask for it are still loading.
function compileEarly() {
  const wasm = STARTUP.files.find((file) => file.type === "application/wasm");
  const compiled = WebAssembly.compileStreaming(waiting.get(absolute(wasm.path)));
  compiled.catch(diagnose);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(diagnose); // Pyodide would only log it, and wait for ever
    return { module, instance: await instance };
  };
}

function adjustPyScript({ hooks }) {
  // This hook is built with eval, which the policy forbids. It is only for workers.
  hooks.worker.onBeforeRunAsync.clear();
  // Before a script, PyScript compiles its own Python package: a tenth of the start-up, for
  // helpers that the game does not use. So run ours here, and never hand it back.
  hooks.main.onReady.add(({ interpreter }, script) => {
    if (script.id !== "start") return;
    interpreter.runPython(script.textContent);
    return new Promise(() => {});
  });
}

function load() {
  replaceIndexedDB();
  window.fetch = (resource, options) => {
    const url = absolute(resource.url || resource);
    const response = waiting.get(url);
    waiting.delete(url);
    return response || realFetch(resource, options);
  };
  progress();
  for (const file of STARTUP.files) (file.type === "text/javascript" ? preloadModule : preloadData)(file);
  compileEarly();
  import(absolute(STARTUP.pyscript)).then(adjustPyScript).catch(diagnose);
}

// On a first visit the table gets the connection to itself until it has painted.
function afterFirstPaint(proceed) {
  const observable = PerformanceObserver.supportedEntryTypes?.includes("paint");
  if (document.hidden || !observable || offline.controlled()) return proceed();
  new Promise((resolve) => {
    // A first paint may be of the bare felt.
    const hasContent = (paints) => paints.getEntriesByName("first-contentful-paint").length;
    new PerformanceObserver((paints) => hasContent(paints) && resolve()).observe({ type: "paint", buffered: true });
    setTimeout(resolve, 2000);
  }).then(proceed);
}

addEventListener("hearts:started", () => {
  started = true;
  clearTimeout(watchdog);
  if (failure) recover();
  window.fetch = realFetch;
  offline.prepare();
});
// Only errors from Python or its runtime count: a browser extension's must not stop the game.
const ours = (error) => /PythonError|pyodide|pyscript/i.test(`${error?.name} ${error?.stack}`);
addEventListener("unhandledrejection", (event) => ours(event.reason) && diagnose(event));
addEventListener("error", (event) => ours(event.error) && diagnose(event));

if (location.protocol === "file:") {
  const how = "Browsers do not run it from a file. Use “make play” or “hearts”, or put this folder on a web host.";
  fail(new Failure("Hearts needs a web server", how, false));
} else if (typeof WebAssembly !== "object") {
  const how = "Update the browser or try another. Lockdown Mode and some security settings turn it off.";
  fail(new Failure("This browser has no WebAssembly", how, false));
} else {
  afterFirstPaint(load);
}
