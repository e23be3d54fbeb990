// What the signs and lines of a picture mean: under it on the page, and within its PNG.
import { h } from "./dom.js";
import { look, typeName, typeSign } from "./graph.js";
import { colour } from "./theme.js";

/** The line for each origin of an edge, and for a negated one. */
export const STROKES = {
  curated: { words: "recorded", tone: "edge", dashes: [] },
  mined: { words: "mined from text", tone: "amber", dashes: [7, 4] },
  learned: { words: "learned from cases", tone: "amber", dashes: [7, 4] },
  drafted: { words: "model-written, not reviewed", tone: "amber", dashes: [9, 3, 2, 3] },
  inferred: { words: "inferred", tone: "purple", dashes: [2, 5] },
  negated: { words: "recorded as not so", tone: "vermilion", dashes: [] },
};
const [MARGIN, ROW, SAMPLE, NARROWEST] = [14, 20, 30, 320];

function used(scene) {
  const nodes = [...scene.nodes.values()].map(({ node }) => node).filter((node) => !node.more);
  const kinds = new Set([...scene.edges.values()].map((edge) => (edge.negated ? "negated" : edge.origin)));
  return { types: [...new Set(nodes.map((node) => node.type))], strokes: Object.keys(STROKES).filter((kind) => kinds.has(kind)) };
}

export function legendView(scene) {
  const { types, strokes } = used(scene);
  return [types.map((type) => h("span", typeSign(type), typeName(type))),
    strokes.map((kind) => h("span", h("i", { "data-origin": kind }), STROKES[kind].words))];
}

/** A PNG of a scene, drawn at `scale`, with the legend below it. */
export async function withLegend(png, scene, scale) {
  const image = await createImageBitmap(png);
  const { types, strokes } = used(scene);
  const entries = [...types.map((type) => ({ ...look(type), words: typeName(type) })), ...strokes.map((kind) => STROKES[kind])];
  const width = Math.max(image.width / scale, NARROWEST) + 2 * MARGIN;
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const font = `12px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = font;
  let [x, y] = [MARGIN, image.height / scale + MARGIN + ROW];
  const placed = entries.map((entry) => {
    const length = SAMPLE + pen.measureText(entry.words).width + ROW;
    if (x + length > width) [x, y] = [MARGIN, y + ROW];
    x += length;
    return { ...entry, x: x - length, y };
  });
  // A new size resets the pen.
  Object.assign(canvas, { width: width * scale, height: (y + ROW) * scale });
  pen.scale(scale, scale);
  Object.assign(pen, { font, textBaseline: "middle", lineWidth: 2, fillStyle: colour("paper") });
  pen.fillRect(0, 0, width, y + ROW);
  pen.drawImage(image, MARGIN, MARGIN, image.width / scale, image.height / scale);
  for (const entry of placed) drawEntry(pen, entry);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

function drawEntry(pen, { sign, dashes, tone, words, x, y }) {
  pen.fillStyle = pen.strokeStyle = colour(tone);
  if (sign) pen.fillText(sign, x + SAMPLE / 2, y);
  else {
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(`M ${x} ${y} h ${SAMPLE - 5}`));
  }
  pen.fillStyle = colour("ink");
  pen.fillText(words, x + SAMPLE, y);
}
