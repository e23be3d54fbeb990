// The nodes and edges of a picture, in columns, and where each of them goes.
// A path reads from left to right, and no two nodes or labels overlap however many there are.

/** The measures of a box, its text, and the gap between columns: for many rows, and for many columns. */
export const SIZES = [
  { width: 168, height: 35, letters: 23, lines: 2, row: 43, gap: 136, bend: 34, label: { letters: 19, lines: 3 } },
  { width: 126, height: 48, letters: 17, lines: 3, row: 60, gap: 110, bend: 22, label: { letters: 16, lines: 3 } },
];

const [THIN_ROW, SHIFTS] = [30, 3];
// The height of a line of a label, and the room around the label.
const [LABEL_LINE, LABEL_MARGIN] = [11, 7];

export const edgeKey = (edge) => JSON.stringify([edge.subject, edge.relation, edge.object, edge.negated]);

export class Scene {
  /** By id: { node, column }. A node with `more` stands for neighbours that are left out. */
  nodes = new Map();
  edges = new Map();

  /** Cited paths, joined where they share a node. */
  static ofPaths(evidence) {
    const scene = new Scene();
    for (const { nodes = [], edges = [] } of evidence) {
      nodes.forEach((node, place) => {
        const column = Math.max(place, scene.nodes.get(node.id)?.column ?? 0);
        scene.nodes.set(node.id, { node, column });
      });
      for (const edge of edges) scene.join(edge);
    }
    // An edge within a column has no room for its words, so its far end moves on.
    const hops = evidence.flatMap(({ nodes = [] }) => nodes.slice(1).map((far, place) => [nodes[place], far].map(({ id }) => scene.nodes.get(id))));
    for (let pass = 0; pass < SHIFTS; pass++) {
      for (const [near, far] of hops) if (near !== far && near.column === far.column) far.column++;
    }
    return scene;
  }

  /** Nodes that hang on the same one are stacked by `order`, and then as they were added. */
  add(node, column, order = 0) {
    if (!this.nodes.has(node.id)) this.nodes.set(node.id, { node, column, order });
  }

  join(edge) {
    this.edges.set(edgeKey(edge), edge);
  }

  /** Draws what paths suggest and no edge records: a relation, or else just a connection. */
  infer(subject, object, relation = null) {
    if (subject === object || !this.nodes.has(subject) || !this.nodes.has(object)) return;
    this.join({ subject, object, relation, negated: false, origin: "inferred" });
  }

  /**
   * Each node's centre, and each edge from its left end, with a stretch for each gap that it crosses.
   * `labelOf` gives the lines of words for an edge, from the node with an id.
   */
  layout(size, labelOf) {
    const spot = (column, row, more) => ({ column, row, left: [], right: [], ...more });
    const spots = new Map([...this.nodes].map(([id, { node, column, order }]) =>
      [id, spot(column, node.more ? THIN_ROW : size.row, { id, order })]));
    const crossings = [];
    const lines = [...this.edges].map(([key, edge]) => {
      const [from, to] = [spots.get(edge.subject), spots.get(edge.object)].sort((a, b) => a.column - b.column);
      const via = [];
      for (let column = from.column + 1; column < to.column; column++) via.push(spot(column, THIN_ROW));
      crossings.push(...via);
      const chain = from.column < to.column ? [from, ...via, to] : [];
      const words = labelOf(edge, from.id);
      const stretches = chain.slice(1).map((far, step) => {
        far.left.push(chain[step]);
        chain[step].right.push(far);
        return { near: chain[step], far, words, kind: JSON.stringify([words, edge.origin]) };
      });
      return { key, edge, from, to, via, stretches };
    });
    const all = [...spots.values(), ...crossings];
    for (const gap of Map.groupBy(lines.flatMap((line) => line.stretches), ({ near }) => near.column).values()) layLanes(gap);
    for (const each of all) each.row = Math.max(each.row, each.lanes ?? 0);
    place(all, size);
    const extent = (axis) => Math.max(...all.map((spot) => spot[axis])) - Math.min(...all.map((spot) => spot[axis]));
    return { size, spots, lines, width: extent("x") + size.width, height: extent("y") + size.height };
  }
}

/** Outwards from column 0, puts each spot as near as it can be to those that it hangs on. */
function place(spots, { width, gap }) {
  const columns = [...Map.groupBy(spots, (spot) => spot.column)];
  for (const [column, members] of columns.sort(([a], [b]) => Math.abs(a) - Math.abs(b))) {
    for (const spot of members) {
      const inner = column === 0 ? [] : spot[column > 0 ? "left" : "right"];
      spot.x = column * (width + gap);
      spot.y = inner.reduce((sum, other) => sum + other.y, 0) / (inner.length || 1);
    }
    spread(members.sort((a, b) => a.y - b.y || (a.order ?? 0) - (b.order ?? 0)));
  }
}

/** Moves sorted spots apart by as little as will do: runs that collide merge, and are centred. */
function spread(spots) {
  const runs = [];
  // A run's `sum` adds up where each of its spots would have the run's top.
  const top = (run) => run.sum / run.spots.length;
  for (const spot of spots) {
    let run = { spots: [spot], height: spot.row, sum: spot.y - spot.row / 2 };
    while (runs.length && top(runs.at(-1)) + runs.at(-1).height > top(run)) {
      const above = runs.pop();
      const sum = above.sum + run.sum - above.height * run.spots.length;
      run = { spots: [...above.spots, ...run.spots], height: above.height + run.height, sum };
    }
    runs.push(run);
  }
  for (const run of runs) {
    let y = top(run);
    for (const spot of run.spots) spot.y = (y += spot.row) - spot.row / 2;
  }
}

/**
 * In one gap every line runs level at the same end, where its words go: the end at which fewer
 * kinds of line meet. Each kind that meets a spot there has a lane, and the spot makes room for them.
 */
function layLanes(stretches) {
  const [atNear, atFar] = ["near", "far"].map((end) =>
    [...Map.groupBy(stretches, (each) => each[end])].map(([spot, own]) => [spot, [...Map.groupBy(own, (each) => each.kind).values()]]));
  const extraLanes = (ends) => ends.reduce((sum, [, kinds]) => sum + kinds.length - 1, 0);
  const atEnd = (extraLanes(atNear) - extraLanes(atFar) || atFar.length - atNear.length) >= 0;
  for (const [spot, kinds] of atEnd ? atFar : atNear) {
    const [first, ...rest] = kinds.map(([{ words }]) => LABEL_LINE * words.length + LABEL_MARGIN);
    const span = rest.reduce((sum, height) => sum + height, 0);
    let lift = -span / 2;
    kinds.forEach((kind, place) => {
      const lane = { spot, atEnd, lift, words: kind[0].words };
      for (const stretch of kind) stretch.lane = lane;
      lift += rest[place];
    });
    // The first label stands above all the lanes, and must clear those of the thinnest spot above.
    spot.lanes = Math.max(spot.lanes ?? 0, span + Math.max(2 * first - THIN_ROW, THIN_ROW));
  }
}

/** A line's corners, between the centres of its ends. */
export function corners({ via, stretches }, from, to, { width, bend }) {
  const side = width / 2;
  if (to.x - from.x < width + bend || !stretches.length) {
    const x = Math.max(from.x, to.x) + side + 22;
    return [{ x, y: from.y }, { x, y: to.y }];
  }
  const stops = [from, ...via, to];
  return stretches.flatMap(({ lane: { atEnd, lift } }, step) => {
    const [near, far] = [stops[step], stops[step + 1]];
    const [start, end] = [near.x + side + 6, far.x - side - 6];
    return atEnd
      ? [{ x: start, y: near.y }, { x: start + bend, y: far.y + lift }, lift && { x: end, y: far.y + lift }]
      : [lift && { x: start, y: near.y + lift }, { x: end - bend, y: near.y + lift }, { x: end, y: far.y }];
  }).filter(Boolean);
}

/** Where a lane's words stand, given the centre of its spot. */
export function labelPlace({ atEnd, lift }, { x, y }, { width, gap, bend }) {
  return { x: x + (atEnd ? -1 : 1) * (width + gap - bend) / 2, y: y + lift - 1 };
}
