// The grid of which candidate explains which finding.
import { button, h } from "../../parts/dom.js";

export const markSign = ({ view }, kind) => h("b.mark", { "data-is": kind }, view.marks[kind].sign);

/** `onCite` gets a candidate and the id of a citation. */
export function gridView(result, onCite) {
  const { candidates, view: { grid: rows, marks } } = result;
  const cell = (row, candidate, place) => {
    const [kind, id] = [row.marks[place], row.citations[place]];
    const { how } = candidate.explains.find(({ citation }) => citation === id) ?? {};
    const form = ["broader", "narrower"].includes(how) ? `, in a ${how} form` : "";
    const title = `${row.name} in ${candidate.node.name}: ${marks[kind].meaning}${form}`;
    return h("td", { "data-column": candidate.node.id, "data-how": how }, id
      ? button(".mark", marks[kind].sign, () => onCite(candidate, id), { "data-is": kind, title, "aria-label": title, tabindex: -1 })
      : h("span.faint", { title }, marks[kind].sign));
  };
  const grid = h("table.grid", { onkeydown: moveInGrid },
    h("thead", h("tr", h("td"), candidates.map(({ node }, place) =>
      h("th", { scope: "col", title: node.name, "data-column": node.id }, h("span", h("b", place + 1), " ", node.name))))),
    h("tbody", rows.map((row) => h("tr", h("th", { scope: "row" }, row.name), candidates.map((each, place) => cell(row, each, place))))));
  grid.querySelector("button")?.setAttribute("tabindex", 0);
  const used = Object.keys(marks).filter((kind) => rows.some((row) => row.marks.includes(kind)));
  return h("section.card", h("h2", "Who explains what"), h("div.scrolls", grid),
    h("div.legend", used.map((kind) => h("span", markSign(result, kind), marks[kind].meaning)),
      grid.querySelector("[data-how=broader]") && h("span", "small: only a broader form")));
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
