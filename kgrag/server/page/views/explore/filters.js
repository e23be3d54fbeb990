// Explore's filters: which types of node, and whose evidence. The lists are built once, so nothing in them moves.
import { button, fill, h, menu, number } from "../../parts/dom.js";
import { about, typeName, typeSign } from "../../parts/graph.js";

export class Filters {
  #boxes = { types: new Map(), sources: new Map() };
  #state;

  /** `onChange` gets the fields of the state that were changed. */
  constructor(onChange) {
    const choice = (field, name, ...label) => {
      const others = () => this.#state[field].filter((each) => each !== name);
      const box = h("input", { type: "checkbox", onchange: () => onChange({ [field]: box.checked ? [...others(), name] : others() }) });
      this.#boxes[field].set(name, box);
      return h("label", box, label);
    };
    const types = Object.entries(about.types).sort(([, a], [, b]) => b - a).map(([type, nodes]) =>
      choice("types", type, typeSign(type), h("span", typeName(type)), h("small", number(nodes))));
    const sources = Object.keys(about.source_groups).map((name) => choice("sources", name, h("span", name)));
    const none = h("p.faint", { hidden: true }, "No source has such a name.");
    const search = ({ target }) => {
      for (const label of sources) label.hidden = !label.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
      none.hidden = sources.some((label) => !label.hidden);
    };
    this.curated = h("input", { type: "checkbox", onchange: () => onChange({ curated: this.curated.checked }) });
    this.menus = {
      types: menu("", h("div.items", button(".plain", "All types", () => onChange({ types: [] })), types)),
      sources: menu("", h("div.items.sources-list",
        h("input", { type: "search", placeholder: "Search the sources", "aria-label": "Search the sources", oninput: search }),
        button(".plain", "All sources", () => onChange({ sources: [], curated: false })),
        h("label", this.curated, h("b", "Nothing mined, learned or model-written")), sources, none)),
    };
    this.element = h("div.actions.filters", Object.values(this.menus));
  }

  draw(state) {
    this.#state = state;
    for (const [field, boxes] of Object.entries(this.#boxes)) {
      for (const [name, box] of boxes) box.checked = state[field].includes(name);
    }
    this.curated.checked = state.curated;
    fill(this.menus.types.firstChild, `Types: ${state.types.length || "all"}`);
    fill(this.menus.sources.firstChild, `Sources: ${state.sources.length || (state.curated ? "curated" : "all")}`);
  }
}
