// A patient's findings, listed so that each can be corrected, with the history apart from today's.
import { Completion } from "../../parts/completion.js";
import { badge, fill, h, iconButton, select, singly } from "../../parts/dom.js";
import { about } from "../../parts/graph.js";
import { KINDS, added, corrected, removed, rowsOf } from "./patient.js";

const WORDS = Object.fromEntries(Object.entries(KINDS).map(([kind, { words }]) => [kind, words]));
const SECTIONS = [...new Set(Object.values(KINDS).map(({ section }) => section))];

/** In a graph of the user's own, findings may have any type. */
const findingTypes = () => ("phenotype" in about.types ? ["phenotype"] : []);

export class Findings {
  #list = h("div");
  #besides = h("div");
  #drawn = {};

  /** `onChange` gets a function from the patient to the patient changed. */
  constructor(onChange) {
    this.onChange = onChange;
    this.adding = new Completion({
      label: "Add a finding", types: findingTypes(),
      onChoose: (node) => {
        this.adding.input.value = "";
        onChange((patient) => added(patient, node, "present"));
      },
    });
    this.element = h("section.card", h("h2", "Findings"), this.adding.element, this.#list, this.#besides);
  }

  focus(row) {
    this.#list.querySelector(`[data-key="status-${row.key}"]`).focus();
  }

  /** `result` is the patient's ranking, once there is one. */
  draw(patient, result) {
    const scored = result && new Set(result.findings.map(({ node }) => node.id));
    const unscored = (row) => scored && !scored.has(row.node.id);
    const rows = rowsOf(patient);
    const { "Age, sex": inTheFields, ...besides } = result?.view.patient ?? {};
    fill(this.#besides, Object.entries(besides).map(([heading, words]) => h("p.faint", h("b", `${heading}: `), words)));
    // A ranking that arrives must not close a list or a field that the user has opened since.
    const now = { entries: patient.entries, unscored: rows.filter(unscored).length };
    if (now.entries === this.#drawn.entries && now.unscored === this.#drawn.unscored) return;
    this.#drawn = now;
    const bySection = Map.groupBy(rows, (row) => KINDS[row.kind].section);
    let place = 0;
    fill(this.#list, SECTIONS.filter((section) => bySection.has(section)).map((section) => [
      h("h3.section", section),
      h("ul.findings", { "aria-label": section }, bySection.get(section).map((row) => this.#row(row, place++, unscored(row))))]));
  }

  #row(row, place, unscored) {
    const { node, kind, key } = row;
    const findings = row.entries.map(({ now }) => now);
    const change = (to, as) => this.onChange((patient) => corrected(patient, row, to, as));
    const correct = () => {
      const offered = new Map(findings.flatMap(({ alternatives = [] }) => alternatives).map((match) => [match.node.id, match.node]));
      offered.delete(node.id);
      const field = new Completion({
        label: `In place of ${node.name}`, types: findingTypes(), offered: [...offered.values()], onChoose: (other) => change(other, kind),
      });
      field.input.dataset.key = `correct-${key}`;
      field.input.addEventListener("blur", () => setTimeout(() => fill(name, words)));
      field.input.addEventListener("keydown", (event) => event.key === "Escape" && pencil.focus());
      fill(name, field.element);
      field.input.focus();
    };
    const quoted = findings.filter(({ start, end, text }) => end > start && text.toLowerCase() !== node.name.toLowerCase());
    const words = [node.name, findings.length > 1 && h("span.faint", ` ×${findings.length}`),
      unscored && [" ", badge("not scored", "uncited")],
      quoted.length > 0 && h("small", [...new Set(quoted.map(({ text }) => `“${text}”`))].join(", "))];
    const name = h("div", { title: node.id }, words);
    const pencil = iconButton("✎", `Correct ${node.name}`, correct, { "data-key": `correct-${key}` });
    return h("li", { "data-is": kind },
      select(`Status of ${node.name}`, WORDS, kind, (to) => change(node, to), { "data-key": `status-${key}` }),
      name, pencil,
      iconButton("×", `Remove ${node.name}`, singly(() => this.onChange((patient) => removed(patient, row))), { "data-key": `remove-${place}` }));
  }
}
