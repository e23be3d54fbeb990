// Claims, citations, and where each edge comes from.
import { badge, button, h, number, percent, separated } from "./dom.js";
import { nodeLink, outerLink, wording } from "./graph.js";

const LINKS_SHOWN = 6;
const SIGNS = { supported: "✓", unsupported: "?", contradicted: "✕", uncited: "–" };

export function citation(id, onCite) {
  return button(".cite", id, () => onCite(id), { "data-cites": id, "aria-pressed": false, "aria-label": `Citation ${id}` });
}

/** Marks the controls that cite `id`, under an element, as chosen. */
export function markChosen(element, id) {
  for (const each of element.querySelectorAll("[data-cites]")) {
    each.setAttribute("aria-pressed", each.dataset.cites === id);
  }
}

/** Words in which each [P1] that is in `ids` can be chosen. */
function cited(text, ids, onCite) {
  return text.split(/(\[[PT]\d+\][.,;]?)/).map((part, place) => {
    const [id, stop] = part.slice(1).split("]");
    return place % 2 && ids.includes(id) ? h("span.unbroken", citation(id, onCite), stop) : part;
  });
}

/** A claim as the result's text holds it: the same as Claim.marked in Python. */
function marked({ text, citations, status }) {
  const brackets = citations.map((id) => `[${id}]`).join("");
  if (status === "contradicted") return `${text} [contradicted] ${brackets}`.trimEnd();
  if (status === "unsupported") return `${text} [unsupported]`;
  if (status !== "supported" || !brackets || text.includes(`[${citations[0]}`)) return text;
  const words = text.replace(/[.:;!。| ]+$/, "");
  return `${words} ${brackets}${text.slice(words.length)}`;
}

export function claimView(claim, onCite) {
  const { text, status, citations, reason } = claim;
  const words = marked(claim).replace(` [${status}]`, "");
  return h("div.claim", { "data-is": status },
    h("span.status", { role: "img", title: status, "aria-label": status }, SIGNS[status]),
    h("p", cited(status === "unsupported" ? text : words, citations, onCite), " ", badge(status),
      reason && h("small", reason)));
}

/** A result's text, in which each claim has its status. */
export function checkedText({ text, claims, evidence }, onCite) {
  const ids = evidence.map((each) => each.id);
  const plain = (words) =>
    words.split("\n").filter((line) => line.trim()).map((line) => h("p", cited(line, ids, onCite)));
  let rest = text ?? "";
  const parts = claims.map((claim) => {
    const at = rest.indexOf(marked(claim));
    const before = rest.slice(0, Math.max(at, 0));
    if (at >= 0) rest = rest.slice(at + marked(claim).length);
    return [plain(before), claimView(claim, onCite)];
  });
  return [parts, plain(rest)];
}

/** As a count where the sources give one, since 1 of 1 is not 100%. */
export function howOften({ frequency, reports }, { brief = false } = {}) {
  const counted = Array.isArray(reports) ? reports.filter((report) => "frequency" in report) : [];
  if (counted.length && counted.every((report) => report.count)) {
    const [having, seen] = [0, 1].map((part) => counted.reduce((sum, r) => sum + r.count[part], 0));
    return brief ? `${having}/${seen}` : `in ${having} of ${seen} reported`;
  }
  const share = `${Math.round(frequency * 100)}%`;
  return frequency > 0 && (brief ? share : `in about ${share} of patients`);
}

export const originBadge = (edge) => badge(edge.origin === "curated" ? "recorded" : edge.origin);

function links(references, words = (reference) => reference) {
  const more = references.length - LINKS_SHOWN;
  return [references.slice(0, LINKS_SHOWN).map((each) => outerLink(each, words(each))),
    more > 0 && h("span", `and ${number(more)} more`)];
}

const site = (url) => (URL.canParse(url) && new URL(url).hostname.replace(/^www\./, "")) || url;

/** An edge in its true direction, with its sources, their records, and its publications. */
export function edgeView(edge, nodes) {
  const end = (id) => nodeLink(nodes.find((node) => node.id === id));
  const sources = edge.sources.map((name) => (edge.dates[name] ? `${name} (${edge.dates[name]})` : name));
  const often = howOften(edge.qualifiers);
  return h("li.edge",
    h("p", end(edge.subject), " ", h("span.verb", wording(edge)), " ", end(edge.object)),
    h("p.sources", originBadge(edge),
      h("span", separated([sources.join(", ") || "an unnamed source", often,
        edge.confidence < 1 && `confidence ${percent(edge.confidence)}`], " · ")),
      links(edge.urls, site), links(edge.publications)),
    typeof edge.qualifiers.sentence === "string" && h("blockquote", edge.qualifiers.sentence));
}

/** All that stands behind one citation. */
export function evidenceView({ id, text, nodes = [], edges = [], kind, share, ...passage }) {
  const origin = [passage.title, passage.source, passage.date, passage.document && outerLink(passage.document),
    passage.url && outerLink(passage.url, site(passage.url)), ...nodes.map(nodeLink)];
  return h("div.evidence",
    h("h3", `Citation ${id}`, " ", kind === "analogy" && badge("by analogy", "inferred"),
      share != null && h("span.faint", ` ${percent(share)} of the answer's score`)),
    edges.length
      ? h("ol", edges.map((edge) => edgeView(edge, nodes)))
      : [h("blockquote", text), h("p.sources", origin.filter(Boolean).map((part) => h("span", part)))]);
}

/** A citation with its words, for a list. */
export function evidenceRow({ id, text }, onCite, aside) {
  return h("li", button(".row", [h("span.cite", id), h("span", text), aside], () => onCite(id),
    { "data-cites": id, "aria-pressed": false }));
}
