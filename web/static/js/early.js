// Shows a returning player their table while Python starts, from the picture that Python stored
// (web/screens/loading.py). Taps are only noted here. Python decides what they do.
const SUITS = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" };
const SIDES = ["south", "west", "north", "east"];
// As in web/drags.py and web/taps.py.
const STILL_PIXELS = 5;
const SHAKE_PIXELS = 24;
const THROW_PIXELS = 60;
const FLICK_SPEED = 0.4;
const FLICK_MILLISECONDS = 100;
const REPEAT_MILLISECONDS = 450;
// With a table on show, isCurrent says whether storage still agrees with it, and followTaps
// redraws what taps change. Only a first deal has a number.
const early = { taps: [], number: 0, isCurrent: null, followTaps: null };

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

// Adler-32, which tells whether the picture is of the game that is now saved.
function isCurrent(picture) {
  let [low, high] = [1, 0];
  for (const letter of stored("hearts:game") ?? "") high = (high + (low = (low + letter.charCodeAt()) % 65521)) % 65521;
  return picture.version === 1 && picture.save === high * 65536 + low;
}

function make(tag, className, attributes = {}, ...children) {
  const svg = tag === "svg" || tag === "use";
  const element = svg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const asText = (words) => words.replace(/[♣♦♠♥]/g, "$&\ufe0e"); // not as emoji
const icon = (name) => make("svg", "icon", { viewBox: "0 0 24 24" }, make("use", "", { href: `#icon-${name}` }));

// The build marks each piece of a table's text with its key in tools/site/words.py.
function reworded(table) {
  for (const each of table.querySelectorAll("[data-label]")) each.setAttribute("aria-label", hearts.words(each.dataset.label));
  for (const each of table.querySelectorAll("data")) {
    const drawnCard = (piece) => [...each.children].find((named) => named.textContent === piece) ?? piece;
    each.replaceWith(...hearts.words(each.value).split(/((?:10|\w)[♣♦♠♥])/).map(drawnCard));
  }
  return table;
}

function showCourts() {
  for (const picture of document.querySelectorAll("img[data-src]:not([src])")) picture.src = picture.dataset.src;
}

function card(tag, className, code, name) {
  if (!/^[2-9TJQKA][CDSH]$/.test(code)) throw new RangeError(code);
  const picture = "JQK".includes(code[0]) ? [make("img", "face", { "data-src": `cards/${code}.svg`, alt: "" })] : [];
  const box = { viewBox: "-120 -168 240 336", preserveAspectRatio: "none" };
  const face = make("svg", `face of-${SUITS[code[1]]}`, box, make("use", "", { href: `#face-${code}` }));
  return make(tag, `card ${className}`, { "data-card": code, "aria-label": name, translate: "no" }, ...picture, face);
}

const touchOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });
const reach = (path) => Math.max(...path.map(({ x, y }) => Math.hypot(x - path[0].x, y - path[0].y)));

function isThrow(path) {
  const end = path.at(-1);
  const lately = path.find((touch) => end.time - touch.time <= FLICK_MILLISECONDS);
  const [rise, speed] = [path[0].y - end.y, (lately.y - end.y) / Math.max(1, end.time - lately.time)];
  return rise >= THROW_PIXELS || (rise >= SHAKE_PIXELS && speed >= FLICK_SPEED);
}

// Calls `act` for a tap, however shaky, and for a throw.
function follow(button, act) {
  let [path, spent, tapped] = [null, false, -Infinity];
  const patience = location.search.includes("pace=instant") ? 0 : REPEAT_MILLISECONDS;
  const tap = (event) => {
    if (event.timeStamp - tapped >= patience) act(false);
    tapped = event.timeStamp;
  };
  button.onpointerdown = (event) => {
    if (event.button) return;
    [path, spent] = [[touchOf(event)], false];
    button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event) => {
    path?.push(touchOf(event));
    if (!path || reach(path) < SHAKE_PIXELS) return;
    button.dataset.dragged = "";
    button.style.transform = `translate(${event.clientX - path[0].x}px,${event.clientY - path[0].y}px)`;
  };
  button.onpointerup = (event) => {
    path?.push(touchOf(event));
    if (!path || (reach(path) < STILL_PIXELS && event.isPrimary)) return; // a click follows
    spent = true;
    if (reach(path) < SHAKE_PIXELS) tap(event);
    else if (isThrow(path)) act(true);
  };
  button.onlostpointercapture = () => {
    path = null;
    delete button.dataset.dragged;
    button.style.transform = "";
  };
  button.onclick = (event) => (spent && event.detail) || tap(event);
}

function lift(button, up, passing) {
  for (const mark of ["picked", "raised"]) button.classList.toggle(mark, up);
  button.parentNode?.previousSibling?.firstChild.classList.toggle("uncovered", up);
  if (!passing) return;
  button.setAttribute("aria-pressed", up);
  button.querySelector(".mark")?.remove();
  if (up) button.append(make("span", "mark round mark-tick", { "aria-hidden": true }, icon("tick")));
}

function note(button, passing, thrown) {
  const raised = [...document.querySelectorAll("#hand .raised")];
  const up = thrown || !raised.includes(button);
  if (passing && up && (raised.includes(button) || raised.length === 3)) return;
  if (!passing) {
    // Only one card can be played, so the last one tapped counts.
    early.taps = [];
    raised.forEach((other) => lift(other, false));
  }
  if (passing || up) early.taps.push({ action: "card", code: button.dataset.card, thrown });
  lift(button, up, passing);
  early.followTaps();
}

function held([code, name, upper, dimmed, chosen], at, hand) {
  const inRow = (cards) => cards.filter((each) => each[2] === upper).length;
  const button = card("button", `${dimmed ? "dimmed" : ""} ${hand[at + 1]?.[2] !== upper ? "last" : ""}`, code, name);
  lift(button, Boolean(chosen), chosen !== null);
  follow(button, (thrown) => note(button, chosen !== null, thrown));
  const place = make("span", "place", {}, button);
  const numbers = { row: +!upper, "row-at": inRow(hand.slice(0, at)), "row-of": inRow(hand) };
  for (const [key, value] of Object.entries(numbers)) place.style.setProperty(`--${key}`, value);
  return place;
}

const figure = (number) => number.toFixed().replace("-", "−");

// The progress bar stands where the buttons will be.
function scoreSheet({ title, summary, names, rows }, plates, progress) {
  const row = ([name, ...points]) => make("tr", "", {}, make("th", "", { scope: "row" }, name), ...points.map((each) => make("td", "", {}, figure(each))));
  const players = make("tr", "", {}, make("td", ""), ...plates.map(([name]) => make("th", "", {}, make("bdi", "name", {}, name))));
  const table = make("table", "scores", {}, make("thead", "", {}, players), make("tbody", "", {}, ...rows.slice(0, -1).map(row)), make("tfoot", "", {}, row(rows.at(-1))));
  const header = make("header", "", {}, make("h2", "", {}, title), make("p", "", {}, asText(summary)));
  const paper = make("section", "sheet paper", {}, header, make("div", "scroller", { tabindex: 0 }, table), make("footer", "", {}, progress));
  return make("div", "veil", { "data-names": names }, paper);
}

// On a copy of the empty table, so that a damaged picture changes nothing.
function drawn(picture) {
  const page = document.getElementById("page").cloneNode(true);
  const find = (selector) => page.querySelector(selector);
  find("h1 span").textContent = picture.title;
  find(".status p").replaceChildren(make("b", "", {}, picture.status[0]), picture.status[1]);
  const heart = icon(picture.broken ? "broken" : "heart");
  find(".status p + p").replaceWith(make("p", picture.broken ? "broken" : "", {}, heart, picture.broken ? hearts.words("hearts-broken") : hearts.words("hearts-not-broken")));
  [find("#message h2").textContent, find("#message p").textContent] = picture.prompt;
  find("#message p").textContent = asText(find("#message p").textContent);
  picture.plates.forEach(([name, total, points, cards, hearts, special], seat) => {
    const part = (selector) => find(`.seat.${SIDES[seat]} ${selector}`);
    part(".who span b").textContent = figure(total);
    part(".name").textContent = name;
    const chips = special.map((label) => make("span", "chip", {}, `${label}\ufe0e`));
    const pips = hearts ? [make("span", "pips", {}, ...Array.from({ length: Math.min(hearts, 13) }, () => icon("hearts")))] : [];
    if (hearts || chips.length) part(".plate").append(make("p", "taken", {}, (points < 0 ? "" : "+") + figure(points), ...chips, ...pips));
    part(".backs")?.replaceChildren(...Array.from({ length: Math.min(cards, 13) }, () => make("i", "card back")));
    part(".backs")?.setAttribute("data-count", cards);
  });
  find("#hand").append(...picture.hand.slice(0, 13).map(held));
  find("#hand").classList.toggle("few", picture.hand.length <= 6);
  find("#hand").classList.toggle("broad", [true, false].some((upper) => picture.hand.filter((each) => each[2] === upper).length > 7));
  const trick = picture.trick.slice(0, 4).map(([code, name, seat]) => card("span", SIDES[seat], code, name));
  trick.forEach((each) => each.setAttribute("role", "img"));
  find(".actions").append(find(".starting"));
  find(".centre").append(make("div", "trick", {}, ...trick));
  find("main").className = picture.sheet ? "game early scoring" : "game early";
  find(".felt").inert = Boolean(picture.sheet);
  if (picture.sheet) find("main").append(scoreSheet(picture.sheet, picture.plates, find(".starting")));
  return page;
}

function showLastTable() {
  // A link may ask for another game, which only Python can tell.
  if (location.search.replace(/[?&]pace=\w*/, "")) return;
  const picture = JSON.parse(stored("hearts:table"));
  if (!isCurrent(picture) || (picture.language ?? "en") !== document.documentElement.lang) return;
  if ((sessionStorage.getItem("hearts:tab") ?? picture.key) !== picture.key) return; // another tab's game
  document.getElementById("page").replaceWith(drawn(picture));
  showCourts();
  early.isCurrent = () => isCurrent(picture);
  early.followTaps = () => hearts.say(picture.prompt[0], early.taps.length ? hearts.words("one-moment") : asText(picture.prompt[1]));
}

function showEarly() {
  reworded(document.getElementById("page"));
  try {
    if (stored("hearts:table")) showLastTable();
    else showFirstDeal();
  } catch {
    // The picture is damaged, or storage is blocked. The empty table stays.
  }
}

// Python calls this as it takes the table over. Taps on a table that has since moved on are stale.
hearts.takeOver = () => {
  const shown = Boolean(early.isCurrent?.());
  if (early.number) localStorage.removeItem(FIRST_KEY);
  return { shown, stale: !shown && early.taps.length > 0, taps: shown ? early.taps : [], number: shown ? early.number : 0 };
};
