// Diagnose: a note or a record, its findings, and a ranking that follows each correction.
import { remember } from "../parts/address.js";
import { Latest, post, stream } from "../parts/api.js";
import { Completion } from "../parts/completion.js";
import { button, fill, h, number, select } from "../parts/dom.js";
import { checkedText, claimView } from "../parts/evidence.js";
import { exportMenu } from "../parts/exports.js";
import { about } from "../parts/graph.js";
import { failure, loading, warnings, welcome } from "../parts/states.js";
import { Differential, candidateRows } from "./differential.js";
import { findingList, findingTypes, kindOf, markedNote, stated, withoutMisread } from "./findings.js";

const LANGUAGES = { en: "English", es: "Español", fr: "Français", zh: "中文" };
const NOBODY = { age: null, sex: null };

/** A file's text: UTF-16 if it is marked so, else UTF-8, else what Windows writes. */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export class Diagnose {
  #latest = new Latest();
  #text = h("textarea", {
    "aria-label": "Note", placeholder: "Paste a clinical note, or drop a phenopacket here", spellcheck: "false",
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#readText(),
  });
  #language = select("Language of the note", LANGUAGES, "en", () => {});
  #source = h("section.card");
  #list = h("div");
  #who = h("div.who");
  #output = h("div.stack.output");
  #differential = new Differential((node, kind) => this.#add(node, kind));
  #adding = new Completion({
    label: "Add a finding", types: findingTypes(),
    onChoose: (node) => {
      this.#adding.input.value = "";
      this.#add(node, "present");
    },
  });

  // Where the findings came from: { text, language }, { file }, or null if they were all chosen by name.
  #origin = null;
  #editing = true;
  #asRead = [];
  #findings = [];
  #profile = NOBODY;
  #earlier = [];
  #problems = false;
  #result = null;

  constructor() {
    const dragging = (over) => (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      this.element.classList.toggle("dropping", over);
      if (event.type === "drop") this.#readFile(event.dataTransfer.files[0]);
    };
    this.element = h("section.diagnose",
      { "aria-label": "Diagnose", ondragover: dragging(true), ondragleave: dragging(false), ondrop: dragging(false) },
      h("div.stack", this.#source, h("section.card", this.#who, this.#adding.element, this.#list)),
      this.#output);
  }

  focus() {
    (this.#editing ? this.#text : this.#adding.input).focus();
  }

  restore(parameters) {
    const [observed, excluded] = [parameters.getAll("observed"), parameters.getAll("excluded")];
    // A note is in no address, so a step back in history could not bring it back.
    if (this.#origin && !observed.length && !excluded.length) return;
    this.#clear();
    if (observed.length || excluded.length) {
      this.#read({ observed, excluded, age: parameters.get("age"), sex: parameters.get("sex") }, null);
    }
  }

  #clear() {
    this.#latest.cancel();
    this.#text.value = "";
    this.#begin(null, null);
    this.#welcome();
  }

  #begin(origin, result) {
    this.#origin = origin;
    this.#editing = !origin;
    this.#asRead = this.#findings = result?.findings ?? [];
    this.#profile = result?.profile ?? NOBODY;
    this.#earlier = [];
    this.#result = result;
    this.#drawPatient();
  }

  #welcome() {
    const open = (text) => {
      this.#text.value = text;
      this.#language.value = "en";
      this.#readText();
    };
    this.#output.ariaBusy = false;
    fill(this.#output, welcome("From a note to a differential diagnosis",
      "Paste a note, drop a phenopacket or a FHIR bundle, or add findings by name. Correct what was misread, and the ranking follows. The note is not stored or logged, and is in no address.",
      about.examples.notes.map(({ title, text }) => button(".example", title, () => open(text)))));
  }

  async #readFile(file) {
    if (!file) return;
    if (file.size > about.limits.max_body) {
      this.#fail(`${file.name} has ${number(file.size)} bytes, and this server takes ${number(about.limits.max_body)}.`);
    } else this.#readText(decoded(new Uint8Array(await file.arrayBuffer())), file.name);
  }

  #readText(text = this.#text.value, file = null) {
    if (text.includes("\0")) return this.#fail(`${file ?? "This"} is not a text file. Give a note as text, or a record as JSON.`);
    if (!text.trim()) return this.#fail("There is nothing to read. Paste a note, or add findings by name.");
    // A record is never read as a note, since its labels may include the diagnosis.
    if (!/^\s*\[?\s*\{\s*"/.test(text) && !/\.json$/i.test(file ?? "")) {
      this.#text.value = text;
      const language = this.#language.value;
      return this.#read({ text, note_language: language }, { text, language });
    }
    try {
      return this.#read({ record: JSON.parse(text) }, { file: file ?? "A pasted record" });
    } catch (error) {
      return this.#fail(`${file ?? "This"} is not valid JSON: ${error.message}`);
    }
  }

  #fail(message) {
    this.#latest.cancel();
    this.#output.ariaBusy = false;
    fill(this.#output, failure({ message, status: 422 }));
  }

  #read(body, origin) {
    this.#output.ariaBusy = false;
    fill(this.#output, h("div.card", loading("Reading the findings, and ranking every disease…")));
    this.#latest.run(async (signal) => {
      this.#begin(origin, await post("diagnose", { ...body, problems: this.#problems, use_llm: false }, signal));
      this.#remember();
      this.#drawResult(null);
    }, (error) => fill(this.#output, failure(error, () => this.#read(body, origin))));
  }

  #add(node, kind) {
    const others = this.#findings.filter((each) => each.node.id !== node.id || each.subject === "family");
    const [read] = this.#findings.filter((each) => !others.includes(each));
    this.#change([stated(node, kind, read), ...others]);
  }

  #change(findings, profile = this.#profile) {
    this.#earlier.push([this.#findings, this.#profile]);
    this.#rank(findings, profile);
  }

  #request() {
    const findings = this.#findings
      .map(({ node, status, subject, historical, score, start, end, text }) =>
        ({ node: node.id, status, subject, historical, score, start, end, text }));
    const { text, language } = this.#origin ?? {};
    const words = text && withoutMisread(text, this.#asRead, this.#findings);
    return { text: words, note_language: language, findings, profile: this.#profile, problems: this.#problems, use_llm: false };
  }

  #rank(findings, profile) {
    this.#findings = findings;
    this.#profile = profile;
    this.#drawPatient({ pending: true });
    this.#remember();
    this.#output.ariaBusy = true;
    this.#latest.run(async (signal) => {
      const before = this.#result;
      this.#result = await post("diagnose", this.#request(), signal);
      // An age or a sex that was cleared is the note's again.
      this.#profile = this.#result.profile;
      if (this.#profile.age !== profile.age || this.#profile.sex !== profile.sex) this.#drawPatient();
      else this.#drawFindings();
      this.#drawResult(before);
    }, (error) => {
      this.#output.ariaBusy = false;
      fill(this.#output, failure(error, () => this.#rank(findings, profile)));
    });
  }

  /** Only a patient who is wholly given by ids, with no note or record, has an address. */
  get #shareable() {
    return !this.#origin && this.#findings.every((finding) => ["present", "absent"].includes(kindOf(finding)));
  }

  #remember() {
    const ids = (kind) => this.#findings.filter((each) => kindOf(each) === kind).map((each) => each.node.id);
    const { age, sex } = this.#profile;
    remember("diagnose", this.#shareable ? { observed: ids("present"), excluded: ids("absent"), age, sex } : {}, { replace: true });
  }

  #drawPatient(state) {
    const { age, sex } = this.#profile;
    const set = (changes) => this.#change(this.#findings, { ...this.#profile, ...changes });
    const onchange = ({ target }) => target.reportValidity() && set({ age: target.value ? Number(target.value) : null });
    fill(this.#who, h("h2", "Findings"),
      this.#earlier.length > 0 && button(".small", "Undo", () => this.#rank(...this.#earlier.pop()), { "data-key": "undo" }),
      h("input", {
        type: "number", min: 0, max: 130, step: "any", placeholder: "Age", "aria-label": "Age in years", title: "Age in years",
        value: age == null ? null : Number(age.toFixed(2)), onchange, "data-key": "age",
      }),
      select("Sex", { "": "Sex", female: "female", male: "male" }, sex ?? "", (to) => set({ sex: to || null }), { "data-key": "sex" }));
    this.#drawSource();
    this.#drawFindings(state);
  }

  #drawFindings({ pending = false } = {}) {
    const scored = !pending && new Set(this.#result?.findings.map(({ node }) => node.id));
    const medicines = this.#profile.medicines ?? [];
    fill(this.#list, findingList(this.#findings, scored, (findings) => this.#change(findings)),
      medicines.length > 0 && h("p.faint", `Medicines: ${medicines.join(", ")}`));
  }

  #drawSource() {
    const edit = () => {
      this.#editing = true;
      this.#drawSource();
      this.#text.focus();
    };
    const clear = () => {
      this.#clear();
      this.#remember();
      this.focus();
    };
    const chooser = h("input", { type: "file", hidden: true, onchange: ({ target }) => {
      this.#readFile(target.files[0]);
      target.value = "";
    } });
    const toFinding = (place) => this.#list.querySelector(`[data-key="status-${place}"]`).focus();
    const { text, file } = this.#origin ?? {};
    fill(this.#source,
      h("header", h("h2", "Patient"), h("div.actions",
        !this.#editing && text && button(".small", "Edit", edit),
        (this.#origin || this.#findings.length > 0) && button(".small", "New patient", clear))),
      this.#editing && [this.#text, h("div.bar",
        button(".primary", "Diagnose", () => this.#readText(), { title: "Ctrl+Enter" }),
        button("", "Open a file", () => chooser.click()), chooser, this.#language)],
      !this.#editing && (text ? markedNote(text, this.#findings, toFinding) : h("p", file)));
  }

  #drawResult(before) {
    const result = this.#result;
    const { picture } = this.#differential;
    const packet = async () => JSON.stringify(await post("diagnose", { ...this.#request(), show: "phenopacket" }), null, 2);
    const actions = exportMenu("diagnosis", () => ({ result, rows: candidateRows(result), picture }),
      { shareable: this.#shareable, more: { Phenopacket: ["phenopacket.json", packet] } });
    const ranked = result.candidates.length > 0;
    const nothing = this.#findings.length
      ? "Mark a finding as present, or add one that the graph records for some disease."
      : "No finding was recognised. Add some by name.";
    this.#output.ariaBusy = false;
    fill(this.#output, warnings(result.warnings),
      ranked ? [about.llm && this.#summary(), this.#differential.element] : welcome("No disease is ranked", nothing, []),
      h("p.faint", result.coverage, " ", result.notice));
    if (ranked) this.#differential.show(result, before, actions, this.#problemsSwitch());
  }

  #problemsSwitch() {
    const onchange = ({ target }) => {
      this.#problems = target.checked;
      this.#rank(this.#findings, this.#profile);
    };
    return h("label.faint", h("input", { type: "checkbox", checked: this.#problems, onchange }), " The patient may have several diseases");
  }

  /** An LLM is slow, so it is asked only on request, and not after each correction. */
  #summary() {
    const onCite = (id) => this.#differential.reveal(id);
    const write = () => this.#latest.run(async (signal) => {
      const waiting = loading("Writing, and checking each sentence…");
      fill(card, waiting);
      const body = { ...this.#request(), use_llm: true };
      const { result } = await stream("diagnose", body, signal, (claim) => waiting.before(claimView(claim, onCite)));
      fill(card, checkedText(result, onCite), warnings(result.warnings.filter((w) => !this.#result.warnings.includes(w))));
      Object.assign(this.#result, { text: result.text, claims: result.claims });
    }, (error) => fill(card, failure(error, write)));
    const card = h("section.card.answer", { "aria-live": "polite" }, button("", "Summarise with the LLM", write));
    return card;
  }
}
