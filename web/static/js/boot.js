// Fetches the game, shows how far that has got, and says why when it cannot start. None of this can
// be left to Python: loadPyodide never settles when a file is missing. The build defines STARTUP.
const STALL_MS = 20000; // without one byte; a slow download is not a dead one
const START_MS = 90000; // from the last byte to the first deal, on the slowest phone
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
// Says that the cache may hold a bad file. It is the history entry's state, which outlives a reload
// even where storage is blocked.
const SUSPECT = "suspect-cache";
const afresh = history.state === SUSPECT;

const { words } = hearts;
const byId = (id) => document.getElementById(id);
const fileName = (file) => file.path.split("/").pop();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

// The ways out, by the names of their buttons. The last two need no Python, which may be at fault.
const RETRY = { retry: () => location.reload() };
const RESCUE = {
  ...RETRY,
  export() {
    // Each value goes as its text, so a damaged one spoils no other.
    const under = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix) && !key.endsWith(":damaged")).map(stored);
    const parts = ["game", "settings", "statistics", "learning"].map((name) => [name, stored(`hearts:${name}`) ?? undefined]);
    const text = JSON.stringify({ app: "hearts", version: 3, ...Object.fromEntries(parts), games: under("hearts:games:"), ledger: under("hearts:ledger:") });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "hearts.json" }).click();
    byId("failure-export").hidden = false;
    byId("failure-text").value = text;
    byId("failure-text").select();
  },
  "new-game"() {
    localStorage.setItem("hearts:game:damaged", stored("hearts:game"));
    localStorage.removeItem("hearts:game");
    sessionStorage.removeItem("hearts:tab");
    location.replace(location.origin + location.pathname);
  },
};

class Failure extends Error {
  constructor(title, detail, actions = RETRY) {
    super(detail);
    Object.assign(this, { title, actions });
  }
}

let started = false;
let failure = null;
let watchdog = 0;

function fail(cause) {
  if (failure && !failure.passing) return;
  if (!(cause instanceof Failure)) {
    const reason = String(cause).trim().split("\n").pop();
    const actions = stored("hearts:game") ? RESCUE : RETRY;
    if (started) cause = new Failure(words("crashed"), words("crashed-detail", { reason }), actions);
    else cause = new Failure(words("no-start"), words("no-start-detail", { reason }), actions);
  }
  const networkAtFault = cause.lost || (cause.passing && awaitedFile());
  if (!started && !networkAtFault) history.replaceState(SUSPECT, "");
  failure = cause;
  clearTimeout(watchdog);
  hearts.fail(cause.title, cause.message, cause.actions);
}

// A stall is reported, but the download goes on, and the report goes if the download recovers.
function watch(milliseconds, title, detail) {
  clearTimeout(watchdog);
  if (failure?.passing) {
    failure = null;
    byId("failure").remove();
    byId("page").inert = false;
    if (!started) {
      document.body.dataset.phase = "loading";
      if (early.followTaps) early.followTaps();
      else hearts.say(words("setting-table"), "");
    }
  }
  // The time can run out while Python is drawing the table, and then nothing is amiss.
  const report = () => document.body.dataset.screen || fail(Object.assign(new Failure(title, detail), { passing: true }));
  if (milliseconds) watchdog = setTimeout(report, milliseconds);
}

const arrived = new Map();
const awaitedFile = () => STARTUP.files.find((each) => arrived.get(each) !== each.size);

function progress(file, bytes) {
  if (started || (failure && !failure.passing)) return;
  if (file) arrived.set(file, Math.min(bytes, file.size));
  const share = sum([...arrived.values()]) / sum(STARTUP.files.map((each) => each.size));
  const step = share < 1 ? words("fetching", { percent: Math.floor(share * 100) }) : words("shuffling");
  if (byId("progress")) byId("progress").value = share * DOWNLOAD_SHARE;
  if (byId("step") && byId("step").textContent !== step) byId("step").textContent = step;
  const awaited = awaitedFile();
  if (awaited) watch(STALL_MS, words("stalled"), words("stalled-detail", { file: fileName(awaited) }));
  else watch(START_MS, words("slow"), words("slow-detail"));
}

function lost() {
  throw Object.assign(new Failure(words("lost"), words("lost-detail")), { lost: true });
}

async function checked(file) {
  const response = await fetch(file.path, { cache: afresh ? "reload" : "default" }).catch(lost);
  const type = (response.headers.get("Content-Type") || "").split(";")[0];
  if (response.status >= 500) {
    throw new Failure(words("server-fault"), words("server-fault-detail", { status: response.status, file: fileName(file) }));
  }
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || type === "text/html") {
    throw new Failure(words("missing"), words("missing-detail", { file: fileName(file) }));
  }
  if (file.type && !type.endsWith(file.type.split("/")[1])) {
    const facts = { file: fileName(file), sent: type, wanted: file.type };
    throw new Failure(words("wrong-type"), type ? words("wrong-type-detail", facts) : words("no-type-detail", facts), {});
  }
  return response;
}

// Into the browser's cache, where PyScript then finds it.
async function download(file) {
  const response = await checked(file);
  // Pyodide would only log a runtime that does not compile, and wait for ever.
  const compiled = file.type === "application/wasm" && WebAssembly.compileStreaming(response.clone()).catch((error) => error);
  const reader = response.body.getReader();
  let bytes = 0;
  for (let chunk; !(chunk = await reader.read().catch(lost)).done; ) progress(file, (bytes += chunk.value.length));
  if (bytes < file.size && file.type !== "text/javascript") {
    throw new Failure(words("damaged"), words("damaged-detail", { file: fileName(file) }));
  }
  progress(file, file.size);
  if ((await compiled) instanceof Error) throw await compiled;
}

async function load() {
  progress();
  if (!afresh && (await offline.isWhole())) STARTUP.files.forEach((file) => progress(file, file.size));
  else await Promise.all(STARTUP.files.map(download));
  if (afresh) history.replaceState(null, "");
  // A script that does not parse would be reported later with no address, and so not as ours.
  for (const { path } of STARTUP.files) if (path.endsWith(".mjs")) import(`./${path}`).catch(fail);
  await startPyScript(new URL(STARTUP.pyscript, location.href).href);
}

// The table has the page, and on a first visit the connection, to itself until it has painted.
function firstPaint() {
  if (document.hidden || !PerformanceObserver.supportedEntryTypes?.includes("paint")) return Promise.resolve();
  return new Promise((resolve) => {
    // A first paint may be of the bare felt.
    const hasContent = (paints) => paints.getEntriesByName("first-contentful-paint").length;
    // It may also be of the empty table, before this script had put the cards on it.
    const frame = new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    new PerformanceObserver((paints) => hasContent(paints) && frame.then(resolve)).observe({ type: "paint", buffered: true });
    setTimeout(resolve, 2000);
  });
}

hearts.keepOffline = offline.refill;
addEventListener("py:done", () => {
  if (!document.body.dataset.screen) return fail(words("python-stopped"));
  started = true;
  watch(0);
  offline.prepare();
});
// Only errors from Python or its runtime count: a browser extension's must not stop the game.
// The stack's first address tells, since an extension may wrap a function that the runtime calls.
function ours(error) {
  const thrower = String(error?.stack).match(/(?!wasm:)\b[a-z][a-z-]*:\/\/\S+/)?.[0] ?? "";
  return error?.name === "PythonError" || STARTUP.files.some((file) => thrower.startsWith(new URL(file.path, location.href)));
}
addEventListener("unhandledrejection", (event) => ours(event.reason) && fail(event.reason));
addEventListener("error", (event) => ours(event.error) && fail(event.error));

language.whenLoaded(() => {
  if (hearts.unfit()) return;
  showEarly();
  language.reveal();
  firstPaint().then(showCourts).then(load).catch(fail);
});
