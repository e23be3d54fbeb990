// The nodes and edges of a picture, in columns, and where each of them goes.
// A path reads from left to right, and no two nodes overlap however many there are.

/** The measures of a box, its text, and the gap between columns: for many rows, and for many columns. */
export const SIZES = [
  { width: 168, height: 35, letters: 23, lines: 2, row: 43, gap: 132, bend: 36 },
  { width: 126, height: 48, letters: 17, lines: 3, row: 60, gap: 104, bend: 22 },
];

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
    return scene;
  }

  /** Nodes that hang on the same one are stacked by `order`, and then as they were added. */
  add(node, column, order = 0) {
    if (!this.nodes.has(node.id)) this.nodes.set(node.id, { node, column, order });
  }

  join(edge) {
    this.edges.set(edgeKey(edge), edge);
  }

  /** Draws what paths suggest and no edge records. */
  infer(subject, object, words = "inferred") {
    if (subject === object || !this.nodes.has(subject) || !this.nodes.has(object)) return;
    this.join({ subject, object, relation: words, negated: false, origin: "inferred" });
  }

  remove(id) {
    this.nodes.delete(id);
    for (const [key, edge] of this.edges) {
      if (edge.subject === id || edge.object === id) this.edges.delete(key);
    }
  }

  /** Each node's centre, and each edge from its left end with the points where it crosses a column. */
  layout(size) {
    const spots = new Map([...this.nodes].map(([id, { column, order }]) => [id, { id, column, order, left: [], right: [] }]));
    const crossings = [];
    const twins = new Map();
    const lines = [...this.edges].map(([key, edge]) => {
      const [from, to] = [spots.get(edge.subject), spots.get(edge.object)].sort((a, b) => a.column - b.column);
      const via = [];
      for (let column = from.column + 1; column < to.column; column++) via.push({ column, left: [], right: [] });
      crossings.push(...via);
      const chain = from.column < to.column ? [from, ...via, to] : [];
      chain.slice(1).forEach((spot, place) => {
        spot.left.push(chain[place]);
        chain[place].right.push(spot);
      });
      const pair = JSON.stringify([from.id, via.length ? key : to.id]);
      twins.set(pair, (twins.get(pair) ?? -1) + 1);
      return { key, edge, from, to, via, twin: twins.get(pair) };
    });
    const all = [...spots.values(), ...crossings];
    place(all, size);
    // The words go on the side of the first gap where fewer lines meet.
    for (const line of lines) line.atEnd = (line.via[0] ?? line.to).left.length <= line.from.right.length;
    const extent = (axis) => Math.max(...all.map((spot) => spot[axis])) - Math.min(...all.map((spot) => spot[axis]));
    return { size, spots, lines, width: extent("x") + size.width, height: extent("y") + size.height };
  }
}

/** Outwards from column 0, puts each spot as near as it can be to those that it hangs on. */
function place(spots, { width, gap, row }) {
  const columns = [...Map.groupBy(spots, (spot) => spot.column)];
  for (const [column, members] of columns.sort(([a], [b]) => Math.abs(a) - Math.abs(b))) {
    for (const spot of members) {
      const inner = column === 0 ? [] : spot[column > 0 ? "left" : "right"];
      spot.x = column * (width + gap);
      spot.y = inner.reduce((sum, other) => sum + other.y, 0) / (inner.length || 1);
    }
    spread(members.sort((a, b) => a.y - b.y || (a.order ?? 0) - (b.order ?? 0)), row);
  }
}

/** Moves sorted spots apart by as little as will do: runs that collide merge, and are centred. */
function spread(spots, row) {
  const runs = [];
  const top = (run) => run.sum / run.spots.length - (row * (run.spots.length - 1)) / 2;
  for (const spot of spots) {
    let run = { spots: [spot], sum: spot.y };
    while (runs.length && top(runs.at(-1)) + row * runs.at(-1).spots.length > top(run)) {
      const above = runs.pop();
      run = { spots: [...above.spots, ...run.spots], sum: above.sum + run.sum };
    }
    runs.push(run);
  }
  for (const run of runs) run.spots.forEach((spot, n) => (spot.y = top(run) + row * n));
}

/** A line's corners between the centres of its ends, and the middle of the stretch for its words. */
export function route({ via, atEnd, twin }, from, to, { width, gap, bend }) {
  const side = width / 2;
  if (to.x - from.x < width + bend) {
    const x = Math.max(from.x, to.x) + side + 22 + 8 * twin;
    return { corners: [{ x, y: from.y }, { x, y: to.y }], words: null };
  }
  const stops = [from, ...via, to];
  const level = (via.length ? gap : to.x - from.x - width) - bend;
  // Lines that join the same two nodes run one above another.
  const lift = 14 * Math.ceil(twin / 2) * (twin % 2 ? 1 : -1);
  const corners = stops.slice(1).flatMap((next, step) => {
    const [start, end] = [stops[step].x + side, next.x - side];
    const x = atEnd && step === 0 ? start + 6 : end - bend - 6;
    return [{ x, y: stops[step].y }, { x: x + bend, y: next.y }];
  });
  const flat = atEnd ? stops[1].y : from.y;
  const [first, last] = atEnd ? [corners[1].x, stops[1].x - side] : [from.x + side, corners[0].x];
  if (lift) {
    const raised = [{ x: first + 4, y: flat + lift }, { x: last - 4, y: flat + lift }];
    corners.splice(atEnd ? 1 : 0, 1, ...raised);
  }
  return { corners, words: { x: atEnd ? last - level / 2 - 2 : first + level / 2, y: flat + lift - 1 } };
}
