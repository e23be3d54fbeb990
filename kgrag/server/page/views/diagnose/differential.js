// A diagnosis: the ranking, who explains what, and one candidate's paths.
import { badge, button, fill, h } from "../../parts/dom.js";
import { evidenceRow, evidenceView, pathsOf } from "../../parts/evidence.js";
import { nodeLink, outerLink } from "../../parts/graph.js";
import { EvidencePane } from "../../parts/pane.js";
import { Scene } from "../../parts/scene.js";
import { gridView, markSign } from "./grid.js";
import { codeList, nextList, sideEffectList } from "./lists.js";

const bar = (share, words) => [h("span.meter", { "--share": share }), h("b.chance", words)];
const citationsOf = (candidate) => candidate.view.reasons.map(({ citation }) => citation).filter(Boolean);

export class Differential {
  element = h("div.stack");
  pane = new EvidencePane(this.element);
  #reasons = h("section.card.reasons");
  #result;
  #chosen;

  /** `onExamine` gets a node and "present" or "absent". */
  constructor(onExamine) {
    this.onExamine = onExamine;
  }

  /** `before` is the result that this one corrects, to show who moved. */
  show(result, before, actions) {
    this.#result = result;
    const kept = before && this.#chosen?.node.id !== before.candidates[0]?.node.id && this.#chosen?.node.id;
    fill(this.element,
      h("div.abreast", this.#ranking(before, actions), gridView(result, (candidate, id) => this.reveal(id, candidate))),
      nextList(result, this.onExamine), sideEffectList(result), this.#reasons);
    this.#choose(result.candidates.find(({ node }) => node.id === kept) ?? result.candidates[0]);
  }

  /** Shows a citation under the candidate that has it. */
  reveal(id, owner = this.#result.candidates.find((each) => citationsOf(each).includes(id))) {
    if (owner && owner !== this.#chosen) this.#choose(owner);
    this.pane.cite(id, { reveal: true });
    if (!owner) fill(this.pane.detail, pathsOf(this.#result, [id]).map(evidenceView));
  }

  #ranking(before, actions) {
    const { candidates, groups, none_of_these: none, view } = this.#result;
    const moved = (node, place) => {
      const was = before?.candidates.findIndex((each) => each.node.id === node.id) ?? place;
      const words = was < 0 ? "new" : `${was > place ? "▲" : "▼"}${Math.abs(was - place)}`;
      return was !== place && h("span.moved", { title: "Since the last change" }, words);
    };
    const drafted = (candidate) => candidate.view.reasons.some(({ mark }) => mark === "drafted")
      && h("span", { title: `Rests on ${view.marks.drafted.meaning} evidence` }, markSign(this.#result, "drafted"));
    const rows = candidates.map((candidate, place) => h("li",
      button(".row", [h("span.rank", place + 1), h("span.name", candidate.node.name, " ", drafted(candidate),
        candidate.view.remarks.map((remark) => [badge(remark, "remark"), " "]), moved(candidate.node, place)),
      bar(candidate.probability, candidate.view.chance)],
      () => this.#choose(candidate), { "data-candidate": candidate.node.id, title: candidate.node.id })));
    return h("section.card", h("header", h("h2", "Differential diagnosis"), actions),
      h("ol.rows.ranking", rows, h("li", h("div.row.faint", h("span.rank"), h("i", "None of these"), bar(none, view.none_of_these)))),
      groups.map((group) => h("p.faint", `${group.name}, in any of its forms: ${group.view.chance}`)),
      view.drafted_note && h("p.faint", markSign(this.#result, "drafted"), view.drafted_note),
      view.caution && h("p.notice", view.caution));
  }

  #choose(candidate) {
    this.#chosen = candidate;
    const result = this.#result;
    const { node, score, codes, view: { reasons, unexplained, sum } } = candidate;
    const rows = reasons.map(({ mark, score: part, lead, citation }) => {
      const aside = h("span.score", { title: result.view.marks[mark].meaning }, markSign(result, mark), part);
      return citation
        ? evidenceRow(pathsOf(result, [citation])[0], (id) => this.reveal(id, candidate), aside, lead)
        : h("li", h("div.row", h("span.uncited"), h("span", lead), aside));
    });
    fill(this.#reasons,
      h("header", h("h2", "Why ", nodeLink(node)), h("span.faint", outerLink(node.id), " ", codeList(codes))),
      h("div.abreast",
        h("div", h("ul.rows", rows),
          unexplained.length > 0 && h("p.faint", `The graph records nothing close to: ${unexplained.join("; ")}.`),
          h("p.faint", `Score ${score.toFixed(1)}: ${sum}`)),
        h("div", this.pane.picture.element, this.pane.detail)));
    for (const each of this.element.querySelectorAll("[data-candidate]")) each.ariaPressed = each.dataset.candidate === node.id;
    for (const each of this.element.querySelectorAll("[data-column]")) each.classList.toggle("chosen", each.dataset.column === node.id);
    const paths = pathsOf(result, citationsOf(candidate));
    const scene = Scene.ofPaths(paths);
    const inferred = reasons.filter(({ mark }) => mark === "inferred").map(({ citation }) => citation);
    for (const { finding, citation, how } of candidate.explains) {
      if (inferred.includes(citation) && how !== "worded") scene.infer(node.id, finding);
    }
    this.pane.show(paths, scene);
  }
}
