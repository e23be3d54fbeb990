// Sentences with the outcome of checking them, as the server words it.
import { badge, h } from "./dom.js";
import { citation, originBadges, pathsOf } from "./evidence.js";

const SIGNS = { supported: "✓", unsupported: "?", contradicted: "✕" };

/** Words in which each [P1] that is in `ids` can be chosen. */
function cited(text, ids, onCite) {
  return text.split(/(\[[PT]\d+\][.,;]?)/).map((part, place) => {
    const [id, stop] = part.slice(1).split("]");
    return place % 2 && ids.includes(id) ? h("span.unbroken", citation(id, onCite), stop) : part;
  });
}

/** `claim` is a claim's view. `beside` goes after its label, and `below` under its words. */
export function claimView({ text, citations, label, remark }, onCite, { beside, below } = {}) {
  const unplaced = citations.filter((id) => !text.includes(`[${id}]`));
  return h("div.claim", { "data-is": label },
    h("span.status", { role: "img", title: label, "aria-label": label }, SIGNS[label] ?? "–"),
    h("div",
      h("p", cited(text, citations, onCite), " ", unplaced.map((id) => citation(id, onCite)), " ", badge(label), beside,
        remark && h("small", remark)),
      below));
}

/** A result's text, in which each claim has its status. */
export function checkedText({ view, evidence }, onCite) {
  const ids = evidence.map((each) => each.id);
  return view.sentences.map((part) => (typeof part === "string"
    ? h("p", cited(part, ids, onCite))
    : claimView(part, onCite, { beside: originBadges(pathsOf({ evidence }, part.citations)) })));
}
