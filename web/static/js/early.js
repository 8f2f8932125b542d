// Shows a returning player their table while Python starts, from the picture that Python stored
// (web/screens/loading.py). Taps are only noted here. Python decides what they do.
const SUITS = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" };
const SIDES = ["south", "west", "north", "east"];
const early = { picture: null, taps: [] };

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

const icon = (name) => make("svg", "icon", { viewBox: "0 0 24 24" }, make("use", "", { href: `#icon-${name}` }));

function card(tag, className, code, name) {
  if (!/^[2-9TJQKA][CDSH]$/.test(code)) throw Error("not a card");
  const picture = "JQK".includes(code[0]) ? [make("img", "face", { src: `cards/${code}.svg`, alt: "" })] : [];
  const box = { viewBox: "-120 -168 240 336", preserveAspectRatio: "none" };
  const face = make("svg", `face of-${SUITS[code[1]]}`, box, make("use", "", { href: `#face-${code}` }));
  return make(tag, `card ${className}`, { "data-card": code, "aria-label": name, translate: "no" }, ...picture, face);
}

function held([code, name, upper, dimmed, chosen], at, hand) {
  const top = hand.filter((each) => each[2]).length;
  const button = card("button", `${dimmed ? "dimmed" : ""} ${at === top - 1 ? "last" : ""}`, code, name);
  const lift = (up) => ["picked", "raised"].map((mark) => button.classList.toggle(mark, up));
  if (chosen) lift(true);
  button.onclick = (event) => {
    if (event.detail > 1) return; // a double tap
    if (chosen === null) {
      // Only one card can be played, so the last one tapped counts.
      early.taps = [];
      for (const other of document.querySelectorAll("#hand .raised")) other.classList.remove("picked", "raised");
    }
    early.taps.push(code);
    lift(!button.classList.contains("raised"));
    document.querySelector("#message p").textContent = "One moment, please…";
  };
  const place = make("span", "place", {}, button);
  const numbers = { at, of: hand.length, row: +!upper, "row-at": upper ? at : at - top, "row-of": upper ? top : hand.length - top };
  for (const [key, value] of Object.entries(numbers)) place.style.setProperty(`--${key}`, value);
  return place;
}

// On a copy of the empty table, so that a damaged picture changes nothing.
function drawn(picture) {
  const page = document.getElementById("page").cloneNode(true);
  const find = (selector) => page.querySelector(selector);
  const figure = (number) => number.toFixed().replace("-", "−");
  find("h1 span").textContent = picture.title;
  find(".status p").replaceChildren(make("b", "", {}, picture.status[0]), picture.status[1]);
  const heart = icon(picture.broken ? "broken" : "heart");
  find(".status p + p").replaceWith(make("p", picture.broken ? "broken" : "", {}, heart, picture.broken ? "Hearts broken" : "Hearts not broken"));
  [find("#message h2").textContent, find("#message p").textContent] = picture.prompt;
  find("#message p").textContent = find("#message p").textContent.replace(/[♣♦♠♥]/g, "$&\ufe0e"); // not as emoji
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
  const trick = picture.trick.slice(0, 4).map(([code, name, seat]) => card("span", SIDES[seat], code, name));
  trick.forEach((each) => each.setAttribute("role", "img"));
  find(".actions").append(find(".starting"));
  find(".centre").append(make("div", "trick", {}, ...trick));
  find("main").className = "game early";
  return page;
}

function showEarly() {
  // A link may ask for another game, which only Python can tell.
  if (location.search.replace(/[?&]pace=\w*/, "")) return;
  try {
    const picture = JSON.parse(stored("hearts:table"));
    if (!isCurrent(picture)) return;
    if ((sessionStorage.getItem("hearts:tab") ?? picture.key) !== picture.key) return; // another tab's game
    const page = drawn(picture);
    document.getElementById("page").replaceWith(page);
    early.picture = picture;
  } catch {
    // The empty table stays.
  }
}

// Python calls this as it takes the table over. Taps on a table that has since moved on are stale.
hearts.takeOver = () => {
  const stale = early.taps.length > 0 && !isCurrent(early.picture);
  return { shown: Boolean(early.picture), stale, taps: stale ? [] : early.taps };
};
