// The nodes and edges of a picture, in columns, and where each of them goes.
// A path reads from left to right, and no two nodes overlap however many there are.

/** The measures of a box, its text, and the gap between columns: for many rows, and for many columns. */
export const SIZES = [
  { width: 168, height: 35, letters: 23, lines: 2, row: 43, gap: 132, bend: 36 },
  { width: 126, height: 48, letters: 17, lines: 3, row: 60, gap: 104, bend: 22 },
];

const THIN_ROW = 30;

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
      chain.slice(1).forEach((far, step) => {
        far.left.push(chain[step]);
        chain[step].right.push(far);
      });
      return { key, edge, from, to, via };
    });
    const all = [...spots.values(), ...crossings];
    place(all, size);
    label(lines);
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
 * A line's words go at the end of its first gap where fewer lines meet, unless other words are
 * there. If both ends are taken, the line is lifted into a `lane` of its own.
 */
function label(lines) {
  const ends = new Map();
  for (const line of lines) {
    const { edge, from, to, via } = line;
    const next = via[0] ?? to;
    const words = JSON.stringify([edge.relation, edge.negated, edge.origin, edge.subject === from.id]);
    const lane = (end) => {
      const taken = ends.get(end) ?? [];
      return taken.includes(words) ? taken.indexOf(words) : taken.length;
    };
    const choices = next.left.length <= from.right.length ? [next.left, from.right] : [from.right, next.left];
    // Lines between the same two nodes would cross if they turned at different ends.
    const twinned = next.left.indexOf(from) !== next.left.lastIndexOf(from);
    const end = (!twinned && choices.find((each) => lane(each) === 0)) || choices[0];
    Object.assign(line, { atEnd: end === next.left, lane: lane(end) });
    ends.set(end, [...new Set([...ends.get(end) ?? [], words])]);
  }
}

/** A line's corners between the centres of its ends, and the middle of the stretch for its words. */
export function route({ via, atEnd, lane }, from, to, { width, gap, bend }) {
  const side = width / 2;
  if (to.x - from.x < width + bend) {
    const x = Math.max(from.x, to.x) + side + 22 + 8 * lane;
    return { corners: [{ x, y: from.y }, { x, y: to.y }], words: null };
  }
  const stops = [from, ...via, to];
  const level = (via.length ? gap : to.x - from.x - width) - bend;
  const lift = 17 * Math.ceil(lane / 2) * (lane % 2 ? 1 : -1);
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
