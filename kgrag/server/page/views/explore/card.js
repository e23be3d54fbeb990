// A node's card: its definition, its ids, and its neighbours by relation.
import { Latest } from "../../parts/api.js";
import { badge, button, fill, h, iconButton, number } from "../../parts/dom.js";
import { links, originBadge } from "../../parts/evidence.js";
import { typeName, typeSign } from "../../parts/graph.js";
import { toast } from "../../parts/states.js";
import { groupKey } from "./state.js";

const WORTH_A_FILTER = 20;
const OPEN_GROUPS = 4;

/** `on` is as for `groupView`. */
export function card({ node, definition, synonyms, groups }, actions, on) {
  const prefix = node.id.split(":")[0];
  // A node's own prefix marks ids that were merged into it, which are of least use.
  const ids = [node.id, ...node.xrefs.toSorted((a, b) => a.startsWith(`${prefix}:`) - b.startsWith(`${prefix}:`))];
  return h("div.node-card",
    h("p.faint", typeSign(node.type), typeName(node.type)),
    h("h2", node.name),
    definition && h("p", definition),
    synonyms.length > 0 && h("p.faint.synonyms", { title: synonyms.join("; ") }, `Also: ${synonyms.join("; ")}`),
    h("p.sources", links(ids)),
    h("div.bar", actions),
    groups.length ? groups.map((group) => groupView(node, group, { open: groups.length <= OPEN_GROUPS }, on))
      : h("p.faint", "The graph records no edge of this node that passes the filters."));
}

/**
 * One group of a node's neighbours. `on` has open(node), edge(edge, nodes), page(node, group, fields, signal),
 * hasMore(key) and more(key), for a group of which the picture leaves some out. If `badged`, even
 * a recorded edge says that it is.
 */
export function groupView(centre, group, { open, badged }, on) {
  const [latest, list, key] = [new Latest(), h("div"), groupKey(centre, group)];
  const row = ({ node, edge }) => h("li",
    button(".row", [typeSign(node.type), h("span", node.name, " ", (badged || edge.view.mark !== "recorded") && originBadge(edge)),
      h("small", edge.view.frequency)], () => on.open(node)),
    iconButton("i", `Sources for ${node.name}`, () => on.edge(edge, [centre, node])));
  const load = (shown, matching) => latest.run(async (signal) => {
    const page = await on.page(centre, group, { offset: shown.length, matching }, signal);
    draw([...shown, ...page.neighbours], page.total, matching);
  }, (error) => toast(error.message));
  const draw = (shown, total, matching) => fill(list,
    shown.length ? h("ul.rows", shown.map(row)) : h("p.faint", "None has such a name."),
    h("div.bar",
      total > shown.length && button(".plain", `Show more of the ${number(total)}`, () => load(shown, matching), { "data-key": "more" }),
      on.hasMore(key) && button(".plain", "Draw more", () => on.more(key), { "data-key": key })));
  draw(group.neighbours, group.total, "");
  return h("details.group", { open: open || on.pagedLast === key },
    h("summary", h("span", group.text), group.negated && badge("negated", "contradicted"), h("b", number(group.total))),
    group.total > WORTH_A_FILTER && h("input", {
      type: "search", placeholder: "Filter by name", "aria-label": `Filter: ${group.text}`,
      oninput: ({ target }) => load([], target.value),
    }),
    list);
}
