// What counts besides the findings: age, sex, the setting, candidate genes, and how many diseases to look for.
import { h, select } from "../../parts/dom.js";

const SEXES = { "": "Sex", female: "female", male: "male" };
const SETTINGS = { literature: "Setting: literature", clinic: "Setting: clinic" };

export class Details {
  /** `onChange` gets the fields of the patient that were changed. */
  constructor(onChange) {
    this.age = h("input", {
      type: "number", min: 0, max: 130, step: "any", placeholder: "Age", "aria-label": "Age in years", title: "Age in years",
      onchange: ({ target }) => target.reportValidity() && onChange({ age: target.value ? Number(target.value) : null }),
    });
    this.sex = select("Sex", SEXES, "", (sex) => onChange({ sex: sex || null }));
    this.setting = select("Setting", SETTINGS, "", (setting) => onChange({ setting }),
      { title: "In a clinic, a rare disease counts by its prevalence." });
    this.genes = h("input", {
      "aria-label": "Candidate genes", placeholder: "Candidate genes, such as FBN1, TGFBR2", autocomplete: "off", spellcheck: "false",
      onchange: ({ target }) => onChange({ genes: target.value.trim() }),
    });
    this.problems = h("input", { type: "checkbox", onchange: ({ target }) => onChange({ problems: target.checked }) });
    this.element = h("section.card.who", { "aria-label": "Details of the patient" },
      h("div.bar", this.age, this.sex, this.setting), this.genes,
      h("label.faint", this.problems, " The patient may have several diseases"));
  }

  /** `read` is the profile that the ranking used, which fills in what the user did not give. */
  draw(patient, read = {}) {
    const age = patient.age ?? read.age;
    const values = {
      age: age == null ? "" : String(Number(Number(age).toFixed(2))),
      sex: patient.sex ?? read.sex ?? "", setting: patient.setting, genes: patient.genes,
    };
    for (const [name, value] of Object.entries(values)) {
      // A result that arrives must not wipe what is being typed.
      if (this[name] !== document.activeElement || value !== this.drawn?.[name]) this[name].value = value;
    }
    this.drawn = values;
    this.problems.checked = patient.problems;
  }
}
