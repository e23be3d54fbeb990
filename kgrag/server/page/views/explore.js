// Explore: a node and its neighbours, which can be expanded, or the best paths to another.
import { remember } from "../parts/address.js";
import { Latest, post } from "../parts/api.js";
import { Completion } from "../parts/completion.js";
import { badge, button, count, fill, h, iconButton, number, percent, select, separated } from "../parts/dom.js";
import { edgeView, evidenceRow, evidenceView, markChosen } from "../parts/evidence.js";
import { edgeRow, exportMenu } from "../parts/exports.js";
import { about, nodeLink, typeSign } from "../parts/graph.js";
import { Picture } from "../parts/picture.js";
import { Scene } from "../parts/scene.js";
import { failure, loading, toast, warnings, welcome } from "../parts/states.js";
import { card } from "./card.js";
import { Filters } from "./filters.js";

const PAGE = 10;
// How many neighbours one expansion draws, so that a hub is as readable as any other node.
const DRAWN = { first: 22, later: 7 };
// How many rows more than the other one side may have.
const UNEVEN = 5;
const HINT = "Click a node for its card, and an edge for its sources. Double-click a node to expand it.";

/** Around the first node, edges come in from the left (-1) and leave to the right, while both have room. */
function sidesOf(groups) {
  const sides = groups.map((group) => (group.reverse ? -1 : 1));
  let excess = groups.reduce((sum, { rows }, place) => sum + sides[place] * rows, 0);
  groups.forEach(({ rows }, place) => {
    if (sides[place] * excess <= Math.max(rows, UNEVEN)) return;
    sides[place] *= -1;
    excess += 2 * sides[place] * rows;
  });
  return sides;
}

export class Explore {
  #latest = new Latest();
  #selecting = new Latest();
  #from = new Completion({ label: "Search for a node", onChoose: (node) => this.#go({ node: node.id }) });
  #to = new Completion({ label: "Paths to…", onChoose: (node) => this.#join(node) });
  #filters = new Filters(() => this.#go(this.#state, { replace: true }));
  #body = h("div.body");
  #side = h("div.card.side");
  #detail = h("div.detail", { "aria-live": "polite" });
  #actions = h("div");
  #picture = new Picture({
    onNode: (node) => (node.more ? node.more() : this.#select(node)),
    onOpen: (node) => this.#expand(node.id),
    onEdge: (edge) => this.#showEdge(edge, this.#nodes()),
    onBlank: () => this.#showDetail(null),
  });

  // What the address holds: { node, to, predict, hops, open }.
  #state = {};
  #scene = new Scene();
  #result = null;

  constructor() {
    this.element = h("section.explore", { "aria-label": "Explore" },
      h("div.bar", this.#from.element, this.#to.element, this.#filters.element, this.#actions), this.#body);
  }

  focus() {
    this.#from.input.focus();
  }

  restore(parameters) {
    const [node, to, predict, hops] = ["node", "to", "predict", "hops"].map((name) => parameters.get(name));
    this.#filters.restore(parameters);
    this.#go({ node, to, predict, hops, open: parameters.getAll("open") }, { replace: true });
  }

  #join(node) {
    if (this.#state.node) this.#go({ node: this.#state.node, to: node.id, hops: this.#state.hops });
    else this.#go({ node: node.id });
  }

  #remember(history) {
    remember("explore", { ...this.#state, ...this.#filters.parameters }, history);
  }

  #go({ open = [], ...state }, history) {
    this.#state = { ...state, open };
    this.#remember(history);
    this.#latest.cancel();
    this.#selecting.cancel();
    this.#to.input.value = "";
    fill(this.#actions);
    if (!state.node) return this.#welcome();
    fill(this.#side, loading(state.to || state.predict ? "Ranking the paths…" : "Reading the node…"));
    fill(this.#body, h("div.split", this.#side, h("div.card.board", { "aria-busy": true }, this.#picture.element, this.#detail)));
    return this.#latest.run(async (signal) => {
      await (state.to || state.predict ? this.#paths(signal) : this.#start(signal));
      for (const id of open) if (this.#scene.nodes.has(id)) this.#grow(await this.#neighbours(id, {}, signal), DRAWN.later);
      this.#body.querySelector(".board").ariaBusy = false;
      this.#picture.show(this.#scene, [state.node]);
      this.#showDetail(null);
      fill(this.#actions, exportMenu("graph", () => this.#exported(), { shareable: true }));
    }, (error) => fill(this.#body, failure(error, () => this.#go(this.#state))));
  }

  #welcome() {
    this.#from.input.value = "";
    fill(this.#body, welcome("Walk the graph",
      "Search by name, synonym or id. Open a node to see its neighbours by relation, or name a second one for the best paths between them.",
      about.examples.starts.map((nodes) =>
        button(".example", separated(nodes.map((node) => [typeSign(node.type), node.name]), " → "),
          () => this.#go({ node: nodes[0].id, to: nodes[1]?.id })))));
  }

  async #neighbours(node, fields, signal = this.#latest.signal) {
    const body = { node, top: PAGE, type: this.#filters.types, ...this.#filters.restriction, ...fields };
    const found = await post("neighbours", body, signal);
    this.#filters.meet(found.groups.flatMap((group) => group.neighbours.map(({ edge }) => edge)));
    return found;
  }

  /** More of one group. A relation's own kinds, and its negation, come with it and are dropped. */
  async #page(node, group, offset, matching, signal) {
    const { relation, reverse, negated } = group;
    const { groups } = await this.#neighbours(node.id, { relation, reverse, offset, matching }, signal);
    return groups.find((each) => each.relation === relation && each.negated === negated) ?? { neighbours: [], total: 0 };
  }

  async #start(signal) {
    const found = await this.#neighbours(this.#state.node, {}, signal);
    this.#result = found;
    this.#from.input.value = found.node.name;
    this.#scene = new Scene();
    this.#scene.add(found.node, 0);
    this.#grow(found, DRAWN.first);
    this.#showCard(found);
  }

  /** Draws the first few of each group, and one box that stands for the rest. */
  #grow({ node, groups }, room) {
    const scene = this.#scene;
    const { column } = scene.nodes.get(node.id);
    const drawn = (most) => groups.reduce((sum, group) => sum + Math.min(group.total, most), 0);
    let each = PAGE;
    while (each > 1 && drawn(each) > room) each--;
    const sides = sidesOf(groups.map((group) => ({ ...group, rows: Math.min(group.total, each + 1) })));
    groups.forEach((group, place) => {
      const side = Math.sign(column) || sides[place];
      const id = JSON.stringify([node.id, group.relation, group.reverse, group.negated]);
      const draw = (neighbours, shown) => {
        scene.remove(id);
        for (const neighbour of neighbours) {
          scene.add(neighbour.node, column + side, place);
          scene.join(neighbour.edge);
        }
        if (shown >= group.total) return;
        const more = () => this.#selecting.run(async (signal) => {
          const page = await this.#page(node, group, shown, "", signal);
          draw(page.neighbours, shown + page.neighbours.length);
          this.#picture.show(scene, page.neighbours.map((neighbour) => neighbour.node.id));
        }, (error) => toast(error.message));
        scene.add({ id, name: `+ ${number(group.total - shown)} more`, more }, column + side, place);
        scene.join({ subject: node.id, object: id, relation: group.relation, origin: "more" });
      };
      const first = group.neighbours.slice(0, group.total === each + 1 ? each + 1 : each);
      draw(first, first.length);
    });
  }

  #expand(id) {
    this.#selecting.run(async (signal) => {
      const found = await this.#neighbours(id, {}, signal);
      if (!this.#isExpanded(id)) {
        this.#state.open.push(id);
        this.#remember({ replace: true });
        this.#grow(found, DRAWN.later);
        const near = found.groups.flatMap((group) => group.neighbours.slice(0, 1).map(({ node }) => node.id));
        this.#picture.show(this.#scene, [id, ...near]);
      }
      this.#showCard(found);
    }, (error) => toast(error.message));
  }

  #isExpanded(id) {
    return this.#state.open.includes(id) || id === this.#result.node?.id;
  }

  #select(node) {
    if (!this.#scene.nodes.has(node.id)) return this.#go({ node: node.id });
    return this.#selecting.run(async (signal) => {
      this.#showCard(await this.#neighbours(node.id, {}, signal));
      this.#picture.light({ nodes: [node] }, { dim: false });
    }, (error) => toast(error.message));
  }

  #showCard(found) {
    const { node, groups } = found;
    const { answers, node: centre } = this.#result;
    const relations = Object.fromEntries(groups.filter((g) => !g.negated).map((g) => [g.relation, g.text]));
    const collapse = () => this.#go({ ...this.#state, open: this.#state.open.filter((id) => id !== node.id) }, { replace: true });
    const actions = [
      !this.#isExpanded(node.id) && button(".small.primary", "Expand", () => this.#expand(node.id), { "data-key": "expand" }),
      this.#state.open.includes(node.id) && button(".small", "Collapse", collapse, { "data-key": "expand" }),
      node.id !== centre?.id && button(".small", "Start here", () => this.#go({ node: node.id })),
      node.id !== this.#state.node && node.id !== centre?.id && button(".small", "Paths to here", () => this.#join(node)),
      groups.length > 0 && select("Predict edges", { "": "Predict edges…", ...relations }, "", (predict) => this.#go({ node: node.id, predict })),
    ];
    fill(this.#side,
      answers && button(".plain", "← Back to the paths", () => this.#showPaths()),
      card(found, {
        actions,
        open: (other) => this.#select(other),
        edge: (neighbour) => this.#showEdge(neighbour.edge, [node, neighbour.node]),
        page: (...asked) => this.#page(node, ...asked),
      }),
      warnings(found.warnings));
    this.#side.scrollTop = 0;
  }

  async #paths(signal) {
    const { node, to, predict, hops } = this.#state;
    const body = { from: node, to, relation: predict, novel: Boolean(predict), max_hops: hops, top: predict ? 5 : PAGE };
    const ranking = await post("paths", { ...body, ...this.#filters.restriction }, signal);
    this.#result = ranking;
    this.#filters.meet(ranking.evidence.flatMap((path) => path.edges));
    this.#from.input.value = ranking.sources[0].name;
    this.#to.input.value = to ? ranking.answers[0]?.node.name ?? to : "";
    this.#scene = Scene.ofPaths(ranking.evidence.filter((path) => this.#passes(path)));
    for (const { node: end, basis } of ranking.answers) if (basis === "inferred") this.#scene.infer(ranking.sources[0].id, end.id);
    this.#showPaths();
  }

  #passes({ nodes }) {
    const { types } = this.#filters;
    return !types.length || nodes.slice(1, -1).every((node) => types.includes(node.type));
  }

  #showPaths() {
    const { answers, evidence, warnings: notes } = this.#result;
    const { node, predict, hops } = this.#state;
    const shown = evidence.filter((path) => this.#passes(path));
    const onCite = (id) => {
      const path = evidence.find((each) => each.id === id);
      this.#showDetail(path, evidenceView(path));
    };
    const rows = (ids) => h("ul.rows", shown.filter(({ id }) => ids.includes(id)).map((path) =>
      evidenceRow(path, onCite, h("span.score", path.share == null ? badge("against", "contradicted") : percent(path.share)))));
    const most = about.limits.max_hops;
    const lengths = Object.fromEntries(Array.from({ length: Math.min(most, 5) }, (_, n) => [n + 1, `up to ${count(n + 1, "hop")}`]));
    fill(this.#side,
      h("header", h("h2", predict ? "Predictions" : "Best paths"), h("div.actions",
        select("Longest path", lengths, hops ?? String(Math.min(most, 3)), (to) => this.#go({ ...this.#state, hops: to, open: [] })),
        iconButton("×", "Close the paths", () => this.#go({ node })))),
      answers.map((answer) => [
        h("h3", nodeLink(answer.node), " ", badge(answer.basis), " ", h("span.faint", count(answer.paths, "path"))),
        rows([...answer.against, ...answer.citations])]),
      !answers.length && h("p", "The graph records no such path. Try more hops, or fewer filters."),
      shown.length < evidence.length && h("p.faint", `The filter on types hides ${count(evidence.length - shown.length, "path")}.`),
      answers.some(({ basis }) => basis === "inferred") && h("p.faint", "An inferred link is a prediction, and not a recorded fact."),
      warnings(notes));
  }

  #nodes() {
    return [...this.#scene.nodes.values()].map(({ node }) => node);
  }

  #showEdge(edge, nodes) {
    const ends = nodes.filter(({ id }) => id === edge.subject || id === edge.object);
    this.#showDetail({ nodes: ends, edges: [edge] }, h("ol", edgeView(edge, nodes)));
  }

  #showDetail(path, view) {
    markChosen(this.#side, path?.id);
    fill(this.#detail, view ?? h("p.faint", HINT));
    this.#picture.light(path);
    if (path) this.#detail.scrollIntoView({ block: "nearest" });
  }

  #exported() {
    const nodes = this.#nodes();
    const rows = [...this.#scene.edges.values()].filter((edge) => edge.sources).map((edge) => edgeRow(edge, nodes));
    return { result: this.#result, rows, picture: this.#picture };
  }
}
