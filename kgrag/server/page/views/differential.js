// A diagnosis: the ranking, who explains what, what to examine next, and one candidate's paths.
import { badge, button, fill, h, percent, separated } from "../parts/dom.js";
import { evidenceRow, evidenceView, markChosen } from "../parts/evidence.js";
import { nodeLink, outerLink } from "../parts/graph.js";
import { Picture } from "../parts/picture.js";
import { Scene, edgeKey } from "../parts/scene.js";

const LIKELY = 0.5;
const MARKS = {
  exact: ["●", "recorded", "recorded"],
  broader: ["●", "recorded", "a broader form is recorded"],
  narrower: ["●", "recorded", "a narrower form is recorded"],
  similar: ["○", "inferred", "inferred from a similar finding"],
  borrowed: ["○", "inferred", "inferred from a related disease"],
  absent: ["✕", "contradicted", "recorded, but the patient lacks it"],
  denied: ["✕", "contradicted", "recorded as not occurring"],
};
const MINED = ["◆", "mined", "mined from text, or learned from cases"];

function markOf({ how, citation }, { evidence }) {
  const mark = MARKS[how] ?? MARKS.similar;
  const { edges } = evidence.find(({ id }) => id === citation);
  return mark[1] === "recorded" && edges.some((edge) => edge.origin !== "curated") ? MINED : mark;
}

const bearingsOf = (candidate) => [...candidate.explains, ...candidate.against];
const nameOf = ({ findings }, id) => findings.find(({ node }) => node.id === id)?.node.name ?? id;
const signed = (score) => `${score < 0 ? "−" : "+"}${Math.abs(score).toFixed(1)}`;
const bar = (share) => [h("span.meter", { "--share": share }), h("b.chance", percent(share))];

export class Differential {
  element = h("div.stack");
  picture = new Picture({
    onNode: (node) => this.#citeWhere((path) => path.nodes.slice(1).some(({ id }) => id === node.id)),
    onEdge: (edge) => this.#citeWhere((path) => path.edges.some((own) => edgeKey(own) === edgeKey(edge))),
    onBlank: () => this.#cite(null),
  });
  #reasons = h("section.card.reasons");
  #detail = h("div.detail", { "aria-live": "polite" });
  #result;
  #chosen;

  /** `onExamine` gets a node and "present" or "absent". */
  constructor(onExamine) {
    this.onExamine = onExamine;
  }

  /** `before` is the result that this one corrects, to show who moved. */
  show(result, before, actions, options) {
    this.#result = result;
    const kept = before && this.#chosen?.node.id !== before.candidates[0]?.node.id && this.#chosen?.node.id;
    fill(this.element,
      h("div.abreast", this.#ranking(before, actions, options), this.#grid()),
      this.#next(),
      this.#reasons);
    this.#choose(result.candidates.find(({ node }) => node.id === kept) ?? result.candidates[0]);
  }

  /** Shows a citation under whichever candidate has it. */
  reveal(id) {
    const owner = this.#result.candidates.find((each) => bearingsOf(each).some((b) => b.citation === id));
    if (owner && owner !== this.#chosen) this.#choose(owner);
    this.#cite(id);
    this.#detail.scrollIntoView({ block: "nearest" });
  }

  #ranking(before, actions, options) {
    const { candidates, groups, none_of_these: none } = this.#result;
    const moved = (node, place) => {
      const was = before?.candidates.findIndex((each) => each.node.id === node.id) ?? place;
      const words = was < 0 ? "new" : `${was > place ? "▲" : "▼"}${Math.abs(was - place)}`;
      return was !== place && h("span.moved", { title: "Since the last change" }, words);
    };
    const rows = candidates.map((candidate, place) => h("li",
      button(".row", [h("span.rank", place + 1), h("span.name", candidate.node.name, " ",
        candidate.named && badge("named in the note", "uncited"), moved(candidate.node, place)), bar(candidate.probability)],
      () => this.#choose(candidate), { "data-candidate": candidate.node.id, title: candidate.node.id })));
    return h("section.card", h("header", h("h2", "Differential diagnosis"), actions),
      h("ol.rows.ranking", rows, h("li", h("div.row.faint", h("span.rank"), h("i", "None of these"), bar(none)))),
      groups.map(({ name, probability }) => h("p.faint", `${name}, in any of its forms: ${percent(probability)}`)),
      none >= LIKELY && h("p.notice", "The right diagnosis is probably not in this list."),
      h("p", options));
  }

  #grid() {
    const { candidates, findings } = this.#result;
    const names = new Map(findings.map(({ node }) => [node.id, node.name]));
    const bearings = candidates.map((each) => new Map(bearingsOf(each).map((b) => [b.finding, b])));
    const [best] = candidates;
    const lacking = new Set(candidates.flatMap((c) => c.against.filter((b) => b.how === "absent").map((b) => b.finding)));
    const ids = new Set([...best.explains.map((b) => b.finding), ...best.unexplained, ...best.against.map((b) => b.finding), ...lacking]);
    const cell = (id, { node }, place) => {
      const bearing = bearings[place].get(id);
      const [sign, kind, words] = bearing ? markOf(bearing, this.#result) : ["·", null, "nothing recorded"];
      const title = `${names.get(id)} in ${node.name}: ${words}`;
      return h("td", { "data-column": node.id }, bearing
        ? button(".mark", sign, () => this.reveal(bearing.citation), { "data-is": kind, title, "aria-label": title, tabindex: -1 })
        : h("span.faint", { title }, sign));
    };
    const grid = h("table.grid", { onkeydown: moveInGrid },
      h("thead", h("tr", h("td"), candidates.map(({ node }, place) =>
        h("th", { scope: "col", title: node.name, "data-column": node.id }, h("span", h("b", place + 1), " ", node.name))))),
      h("tbody", [...ids].map((id) => h("tr",
        h("th", { scope: "row" }, names.get(id), lacking.has(id) && [" ", badge("absent")]),
        candidates.map((candidate, place) => cell(id, candidate, place))))));
    grid.querySelector("button")?.setAttribute("tabindex", 0);
    const key = (sign, kind, words) => h("span", h("b.mark", { "data-is": kind }, sign), words);
    return h("section.card", h("h2", "Who explains what"), h("div.scrolls", grid),
      h("div.legend", key("●", "recorded", "recorded"),
        grid.querySelector("[data-is=mined]") && key("◆", "mined", "mined"), key("○", "inferred", "inferred"),
        key("✕", "contradicted", "against"), key("·", "uncited", "nothing recorded")));
  }

  #next() {
    const { next_findings: next, side_effects: effects, problems, candidates, evidence } = this.#result;
    const rank = (id) => candidates.findIndex(({ node }) => node.id === id) + 1;
    const answer = (node, kind) =>
      button(".small", kind, () => this.onExamine(node, kind), { "aria-label": `${node.name} is ${kind}` });
    const cited = ({ citation }) => evidenceRow(evidence.find(({ id }) => id === citation), (id) => this.reveal(id));
    return [
      next.length > 0 && h("section.card", h("h2", "What to examine next"), h("ul.next", next.map(({ node, favours }) =>
        h("li", h("div", node.name, h("small", `would favour ${favours.map(rank).filter(Boolean).join(", ")}`)),
          answer(node, "present"), answer(node, "absent"))))),
      effects.length > 0 && h("section.card", h("h2", "A current medicine could explain"), h("ul.rows", effects.map(cited))),
      problems.length > 0 && h("section.card", h("h2", "Problem list"), h("ul.next", problems.map(({ node, basis, codes, probability, findings }) =>
        h("li", h("div", nodeLink(node), h("small", findings.map((id) => nameOf(this.#result, id)).join("; ")), h("small", codeList(codes))),
          badge(basis), probability != null && h("b.chance", percent(probability)))))),
    ];
  }

  #paths() {
    return bearingsOf(this.#chosen).map(({ citation }) => this.#result.evidence.find(({ id }) => id === citation));
  }

  #choose(candidate) {
    this.#chosen = candidate;
    const { node, terms, remainder, score, unexplained, codes } = candidate;
    const [paths, bearings] = [this.#paths(), bearingsOf(candidate)];
    const name = (id) => nameOf(this.#result, id);
    const parts = { paths: bearings.reduce((sum, each) => sum + each.score, 0), ...terms, remainder };
    const rows = paths.map((path, place) => {
      const [sign, kind, words] = markOf(bearings[place], this.#result);
      return evidenceRow(path, (id) => this.reveal(id),
        h("span.score", { title: words }, h("b.mark", { "data-is": kind }, sign), signed(bearings[place].score)));
    });
    fill(this.#reasons,
      h("header", h("h2", "Why ", nodeLink(node)), h("span.faint", outerLink(node.id), " ", codeList(codes))),
      h("div.abreast",
        h("div", h("ul.rows", rows),
          unexplained.length > 0 && h("p.faint", `The graph records nothing close to: ${unexplained.map(name).join("; ")}.`),
          h("p.faint", `Score ${score.toFixed(1)} = `,
            separated(Object.entries(parts).map(([term, part]) => part && `${term.replaceAll("_", " ")} ${signed(part)}`), ", "))),
        h("div", this.picture.element, this.#detail)));
    for (const each of this.element.querySelectorAll("[data-candidate]")) each.ariaPressed = each.dataset.candidate === node.id;
    for (const each of this.element.querySelectorAll("[data-column]")) each.classList.toggle("chosen", each.dataset.column === node.id);
    const scene = Scene.ofPaths(paths);
    for (const bearing of bearings) if (markOf(bearing, this.#result)[1] === "inferred") scene.infer(node.id, bearing.finding);
    this.picture.show(scene);
    this.#cite(null);
  }

  #citeWhere(fits) {
    this.#cite(this.#paths().find(fits)?.id);
  }

  #cite(id) {
    const path = this.#result.evidence.find((each) => each.id === id);
    markChosen(this.element, id);
    this.picture.light(this.#paths().includes(path) ? path : null);
    fill(this.#detail, path ? evidenceView(path) : h("p.faint", "Choose a path, or a mark in the grid, to see its sources."));
  }
}

function codeList(codes) {
  return codes.map(({ system, code, exact }) => `${system} ${code}${exact ? "" : " (broader)"}`).join(" · ");
}

/** The arrow keys go to the next mark in their direction, so that the grid is one stop for Tab. */
function moveInGrid(event) {
  const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (down === undefined) return;
  event.preventDefault();
  let cell = event.target.closest("td");
  do cell = event.currentTarget.rows[cell.parentNode.rowIndex + down]?.cells[cell.cellIndex + across];
  while (cell && !cell.querySelector("button"));
  if (!cell) return;
  event.target.tabIndex = -1;
  Object.assign(cell.querySelector("button"), { tabIndex: 0 }).focus();
}

/** The candidates as rows of a table. */
export function candidateRows({ candidates, findings, evidence }) {
  const names = (ids) => ids.map((id) => nameOf({ findings }, id));
  const of = (candidate, kind) => names(bearingsOf(candidate).filter((b) => markOf(b, { evidence })[1] === kind).map((b) => b.finding));
  return candidates.map((each, place) => ({
    rank: place + 1, id: each.node.id, name: each.node.name, probability: each.probability, score: each.score,
    recorded: of(each, "recorded"), mined: of(each, "mined"), inferred: of(each, "inferred"),
    against: of(each, "contradicted"),
    unexplained: names(each.unexplained),
  }));
}
