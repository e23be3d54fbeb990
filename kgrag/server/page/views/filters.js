// Explore's filters: which types of node, and whose evidence.
import { button, fill, h, menu, number } from "../parts/dom.js";
import { about, typeName, typeSign } from "../parts/graph.js";

export class Filters {
  element = h("div.actions");
  types = [];
  sources = [];
  curated = false;
  #seen = new Set();
  #panels = { types: h("div.items"), sources: h("div.items") };
  #menus = { types: menu("", this.#panels.types), sources: menu("", this.#panels.sources) };

  constructor(onChange) {
    this.onChange = onChange;
    fill(this.element, Object.values(this.#menus));
    this.#draw();
  }

  /** The fields of a request that limit its evidence. */
  get restriction() {
    return { sources: this.sources, curated_only: this.curated };
  }

  get parameters() {
    return { type: this.types, source: this.sources, curated: this.curated };
  }

  restore(parameters) {
    this.types = parameters.getAll("type");
    this.sources = parameters.getAll("source");
    this.curated = parameters.has("curated");
    this.#draw();
  }

  /** The sources of edges that have been shown are offered first. */
  meet(edges) {
    const before = this.#seen.size;
    for (const edge of edges) for (const source of edge.sources) this.#seen.add(source);
    if (this.#seen.size > before && !this.#menus.sources.open) this.#draw();
  }

  #draw() {
    const set = (changes) => {
      Object.assign(this, changes);
      this.#draw();
      this.onChange();
    };
    const box = (key, checked, changes, ...label) =>
      h("label", h("input", { type: "checkbox", checked, "data-key": key, onchange: () => set(changes) }), label);
    const choice = (field, name, ...label) => {
      const on = this[field].includes(name);
      return box(name, on, { [field]: on ? this[field].filter((each) => each !== name) : [...this[field], name] }, label);
    };
    const sources = new Set([...[...this.#seen].sort(), ...Object.keys(about.sources).sort(), ...this.sources]);
    const limited = this.sources.length + this.curated;
    fill(this.#panels.types,
      Object.entries(about.types).sort(([, a], [, b]) => b - a).map(([type, nodes]) =>
        choice("types", type, typeSign(type), h("span", typeName(type)), h("small", number(nodes)))),
      this.types.length > 0 && button(".plain", "All types", () => set({ types: [] })));
    fill(this.#panels.sources,
      limited > 0 && button(".plain", "All sources", () => set({ sources: [], curated: false })),
      box("curated", this.curated, { curated: !this.curated }, h("b", "Nothing mined or learned")),
      [...sources].map((source) => choice("sources", source, h("span", source))));
    fill(this.#menus.types.firstChild, `Types: ${this.types.length || "all"}`);
    fill(this.#menus.sources.firstChild, `Sources: ${this.sources.length || (this.curated ? "curated" : "all")}`);
  }
}
