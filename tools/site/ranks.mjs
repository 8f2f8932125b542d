// Prints the outline of each rank as JSON, centred in a square 1,000 units wide.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";

const SIZE = 1220; // which makes a capital about 820 tall
const WIDEST = 800; // so that a rank stays within the strip that the next card leaves bare
const BASELINE = 400;

const font = opentype.parse(Uint8Array.from(readFileSync(process.argv[2])).buffer);

function outline(label) {
  const path = new opentype.Path();
  [...label].forEach((letter, place) => path.extend(font.charToGlyph(letter).getPath(place * SIZE * 0.48, BASELINE, SIZE)));
  const { x1, x2 } = path.getBoundingBox();
  const squeeze = Math.min(1, (label.length > 1 ? 1.12 : 1) * WIDEST / (x2 - x1));
  const point = (x, y) => (x === undefined ? [] : [Math.round((x - (x1 + x2) / 2) * squeeze), Math.round(y)]);
  return path.commands.map((step) => step.type + [...point(step.x1, step.y1), ...point(step.x2, step.y2), ...point(step.x, step.y)].join(" ")).join("");
}

console.log(JSON.stringify(Object.fromEntries([..."23456789TJQKA"].map((rank) => [rank, outline(rank.replace("T", "10"))]))));
