// The lists around a ranking: emergencies, problems, genes, side effects and what to examine next.
import { badge, button, h, singly } from "../../parts/dom.js";
import { evidenceView, originBadges, pathsOf } from "../../parts/evidence.js";
import { nodeLink } from "../../parts/graph.js";

const GENES_SHOWN = 4;

export function codeList(codes) {
  return codes.map(({ system, code, exact }) => `${system} ${code}${exact ? "" : " (broader)"}`).join(" · ");
}

/** A line of a list, with its evidence folded away below it. */
function entry(result, { node, citations }, words, ...aside) {
  return h("li",
    h("div.line", h("div", nodeLink(node), words.filter(Boolean).map((each) => h("small", each))), aside),
    citations.length > 0 && h("details.grounds", h("summary", { "aria-label": `Evidence for ${node.name}` }, "Evidence"),
      pathsOf(result, citations).map(evidenceView)));
}

export function urgentList(result) {
  const { urgent, view } = result;
  return urgent.length > 0 && h("section.card.urgent", { role: "alert" },
    h("h2", view.urgent_heading),
    h("ul.entries", urgent.map((one) => entry(result, one, [one.view.grounds], h("b.chance", one.view.chance)))),
    h("p.faint", view.not_ruled_out));
}

export function problemList(result) {
  return result.problems.length > 0 && h("section.card.problems", h("h2", "Problem list"),
    h("ul.entries", result.problems.map((one) => entry(result, one,
      [[badge(one.kind), " ", badge(one.basis), originBadges(pathsOf(result, one.citations))], one.view.explains.join("; "), codeList(one.codes)],
      one.view.chance && h("b.chance", one.view.chance)))));
}

/** A long list is folded, so that the ranking stays near. */
export function geneList(result) {
  const genes = result.genes.map((one, place) => entry(result, one, [one.view.grounds],
    one.basis === "inferred" && badge(one.basis), h("span.score", `rank ${place + 1}, score ${one.score.toFixed(1)}`)));
  const rest = genes.slice(GENES_SHOWN);
  return genes.length > 0 && h("section.card.genes", h("h2", "Candidate genes"), h("ol.entries", genes.slice(0, GENES_SHOWN)),
    rest.length > 0 && h("details", h("summary.faint", `${rest.length} more`), h("ol.entries", rest)));
}

export function namedList({ view }) {
  const named = Object.entries(view.named);
  return named.length > 0 && h("section.card", h("h2", "Diagnoses that the note itself names"),
    named.map(([heading, names]) => h("p", h("span.faint", `${heading}: `), names)));
}

export function sideEffectList(result) {
  const paths = pathsOf(result, result.side_effects.map(({ citation }) => citation));
  return paths.length > 0 && h("section.card", h("h2", "A current medicine could explain"),
    paths.map((path) => h("details.grounds", h("summary", path.text, originBadges([path])), evidenceView(path))));
}

/** `onExamine` gets a node and "present" or "absent". */
export function nextList({ next_findings: next }, onExamine) {
  const answer = (node, kind, place) => button(".small", kind, singly(() => onExamine(node, kind)),
    { "aria-label": `${node.name} is ${kind}`, "data-key": `${kind}-${place}` });
  return next.length > 0 && h("section.card", h("h2", "What to examine next"), h("ul.next", next.map(({ node, view }, place) =>
    h("li", h("div", node.name, h("small", `would favour ${view.favours}`)), answer(node, "present", place), answer(node, "absent", place)))));
}
