// A node's card: its definition, its ids, and its neighbours by relation.
import { Latest } from "../parts/api.js";
import { badge, button, fill, h, iconButton, number } from "../parts/dom.js";
import { howOften, originBadge } from "../parts/evidence.js";
import { outerLink, typeName, typeSign } from "../parts/graph.js";
import { toast } from "../parts/states.js";

const IDS_SHOWN = 6;
const WORTH_A_FILTER = 20;
const OPEN_GROUPS = 4;

/** `on` has open(node), edge(neighbour), page(group, offset, matching, signal) and the `actions`. */
export function card({ node, definition, synonyms, groups }, on) {
  const prefix = node.id.split(":")[0];
  // A node's own prefix marks ids that were merged into it, which are of least use.
  const ids = [node.id, ...node.xrefs.toSorted((a, b) => a.startsWith(`${prefix}:`) - b.startsWith(`${prefix}:`))];
  const rest = ids.slice(IDS_SHOWN);
  const idList = h("p.sources", ids.slice(0, IDS_SHOWN).map((id) => outerLink(id)),
    rest.length > 0 && button(".plain", `${rest.length} more`, () => fill(idList, ids.map((id) => outerLink(id)))));
  return h("div.node-card",
    h("p.faint", typeSign(node.type), typeName(node.type)),
    h("h2", node.name),
    definition && h("p", definition),
    synonyms.length > 0 && h("p.faint.synonyms", { title: synonyms.join("; ") }, `Also: ${synonyms.join("; ")}`),
    idList,
    h("div.bar", on.actions),
    groups.length ? groups.map((group) => groupView(group, groups.length <= OPEN_GROUPS, on))
      : h("p.faint", "The graph records no edge of this node that passes the filters."));
}

function groupView(group, open, on) {
  const latest = new Latest();
  const list = h("div");
  const row = (neighbour) => {
    const { node, edge } = neighbour;
    return h("li",
      button(".row", [typeSign(node.type), h("span", node.name, " ", edge.origin !== "curated" && originBadge(edge)),
        h("small", howOften(edge.qualifiers, { brief: true }))], () => on.open(node)),
      iconButton("i", `Sources for ${node.name}`, () => on.edge(neighbour)));
  };
  const load = (shown, matching) => latest.run(async (signal) => {
    const page = await on.page(group, shown.length, matching, signal);
    draw([...shown, ...page.neighbours], page.total, matching);
  }, (error) => toast(error.message));
  const draw = (shown, total, matching) => fill(list,
    shown.length ? h("ul.rows", shown.map(row)) : h("p.faint", "None has such a name."),
    total > shown.length && button(".plain", `Show more of the ${number(total)}`, () => load(shown, matching), { "data-key": "more" }));
  draw(group.neighbours, group.total, "");
  return h("details.group", { open },
    h("summary", h("span", group.text), group.negated && badge("negated", "contradicted"), h("b", number(group.total))),
    group.total > WORTH_A_FILTER && h("input", {
      type: "search", placeholder: "Filter by name", "aria-label": `Filter: ${group.text}`,
      oninput: ({ target }) => load([], target.value),
    }),
    list);
}
