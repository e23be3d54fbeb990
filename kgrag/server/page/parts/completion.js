// A field that completes the names of nodes.
import { Latest, post } from "./api.js";
import { fill, h } from "./dom.js";
import { typeName, typeSign } from "./graph.js";

const PAUSE = 90;
let made = 0;

export class Completion {
  #latest = new Latest();
  #matches = [];
  #matched = null;
  #active = 0;
  #timer;

  /** `offered` are nodes to list while nothing is typed. `types` limits the others. */
  constructor({ label, onChoose, types = [], offered = [] }) {
    Object.assign(this, { onChoose, types, offered });
    this.list = h("ul", { role: "listbox", id: `completion-${++made}`, "aria-label": label, hidden: true });
    this.input = h("input", {
      role: "combobox", placeholder: label, autocomplete: "off", spellcheck: "false",
      "aria-label": label, "aria-autocomplete": "list", "aria-expanded": false, "aria-controls": this.list.id,
      oninput: () => this.#typed(),
      onfocus: () => this.input.value || this.#typed(),
      onkeydown: (event) => this.#pressed(event),
      onblur: () => this.#close(),
    });
    this.element = h("div.completion", this.input, this.list);
  }

  #typed() {
    this.#stop();
    if (this.input.value.trim()) this.#timer = setTimeout(() => this.#fetch(), PAUSE);
    else if (this.offered.length) this.#open("", this.offered.map((node) => ({ node, text: node.name })));
    else this.#close();
  }

  #fetch(then) {
    const text = this.input.value;
    this.#stop();
    this.#latest.run(async (signal) => {
      const { matches } = await post("complete", { text, type: this.types, top: 8, hints: false }, signal);
      this.#open(text, matches);
      then?.();
    }, (error) => this.#open(null, [], error.message));
  }

  #open(text, matches, otherwise = "Nothing in the graph has such a name.") {
    this.#matched = text;
    this.#matches = matches;
    const options = matches.map(({ node, text: name }, place) =>
      h("li", {
        role: "option", id: `${this.list.id}-${place}`,
        // The field must not lose the focus, which would close the list before the click.
        onmousedown: (event) => event.preventDefault(),
        onclick: () => this.#choose(place),
      }, typeSign(node.type), h("span", node.name, name !== node.name && h("small", name)),
      h("small", `${typeName(node.type)} · ${node.id}`)));
    fill(this.list, options.length ? options : h("li.faint", otherwise));
    this.list.hidden = false;
    this.input.setAttribute("aria-expanded", true);
    this.#activate(0);
  }

  #activate(place) {
    if (!this.#matches.length) return;
    this.#active = (place + this.#matches.length) % this.#matches.length;
    [...this.list.children].forEach((li, n) => li.setAttribute("aria-selected", n === this.#active));
    this.input.setAttribute("aria-activedescendant", this.list.children[this.#active].id);
  }

  #pressed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Escape") this.#close();
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    const fresh = !this.list.hidden && this.#matched === this.input.value;
    if (fresh && step) this.#activate(this.#active + step);
    else if (fresh) this.#choose(this.#active);
    else if (this.input.value.trim()) this.#fetch(() => step || this.#choose(0));
  }

  #choose(place) {
    const node = this.#matches[place]?.node;
    if (!node) return;
    this.input.value = node.name;
    this.#close();
    this.onChoose(node);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#latest.cancel();
  }

  #close() {
    this.#stop();
    this.list.hidden = true;
    this.input.setAttribute("aria-expanded", false);
    this.input.removeAttribute("aria-activedescendant");
  }
}
