// Diagnose: a note or a record, its findings, and a ranking that follows each correction.
import { remember } from "../../parts/address.js";
import { Latest, query } from "../../parts/api.js";
import { bringIntoView, button, fill, h } from "../../parts/dom.js";
import { about } from "../../parts/graph.js";
import { failure, loading, toast, welcome } from "../../parts/states.js";
import { Details } from "./details.js";
import { Findings } from "./findings.js";
import { Intake, casesIn } from "./intake.js";
import { NOBODY, added, enteredSince, fromParameters, hasRecord, parametersOf, requestOf, reread, revises } from "./patient.js";
import { Report } from "./report.js";

const PASTED = "The pasted text";

export class Diagnose {
  #state = {
    patient: NOBODY,
    // For Undo: the { patient } before each change, with any `draft` that the change took away.
    earlier: [],
    // The text being typed, and the patient as they were when the typing began.
    draft: null,
    beforeDraft: NOBODY,
    // What is yet to be read: the draft { typed }, a { file }, or a { source } with its `patient`.
    arrival: null,
    // A file's { name, cases, chosen }, and the { arrival, error } of one that was not read.
    choice: null,
    refusal: null,
    // The last { patient, request, result }, and why there is none for the patient of now.
    ranking: null,
    error: null,
  };

  #latest = new Latest();
  #lastAsked = {};
  #output = h("div.stack.output");
  #welcome = invitation((text) => {
    this.#intake.language = "en";
    this.#update({ draft: text, arrival: { typed: true } });
  });
  #details = new Details((fields) => this.#change((patient) => ({ ...patient, ...fields })));
  #findings = new Findings((change) => this.#change(change));
  #report = new Report({
    examine: (node, kind) => this.#change((patient) => added(patient, node, kind)),
    summary: (result) => this.#set({ ranking: { ...this.#state.ranking, result: withWarnings(result, this.#state.patient), before: null } }),
    current: () => this.#current,
  });
  #intake = new Intake({
    type: (text) => this.#type(text),
    submit: () => this.#submit(),
    file: (file) => this.#update({ arrival: { file } }),
    choose: (chosen) => this.#choose(chosen),
    edit: () => {
      this.#intake.language = this.#state.patient.source.language;
      this.#type(this.#state.patient.source.text);
      this.focus();
    },
    cancel: () => this.#update({ draft: null, arrival: null }),
    clear: () => {
      const { patient: { setting, problems }, draft } = this.#state;
      this.#update({ ...this.#replacing({ ...NOBODY, setting, problems }, draft), draft: null, arrival: null, choice: null });
      this.focus();
    },
    retry: () => this.#update({ arrival: this.#state.refusal.arrival }),
    undo: () => this.#undo(),
    finding: (row) => this.#findings.focus(row),
  });

  constructor() {
    const dragging = (over) => (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      this.element.classList.toggle("dropping", over);
      const [file, another] = event.type === "drop" ? event.dataTransfer.files : [];
      if (another) toast(`Only ${file.name} is read. Drop one file at a time.`);
      if (file) this.#update({ arrival: { file } });
    };
    this.element = h("section.diagnose",
      { "aria-label": "Diagnose", ondragover: dragging(true), ondragleave: dragging(false), ondrop: dragging(false) },
      h("div.stack", this.#intake.element, this.#details.element, this.#findings.element), this.#output);
    this.#draw();
  }

  focus() {
    (this.#intake.field.hidden ? this.#findings.adding.input : this.#intake.field).focus();
  }

  restore({ parameters, revisited }) {
    const { patient, draft } = this.#state;
    const arrival = fromParameters(parameters);
    // No address could bring a note back, so no step in the browser's history takes one away.
    if (arrival && !(revisited && (draft || !parametersOf(patient)))) this.#update({ arrival });
    else this.#remember();
  }

  /** Whether the text being typed is no longer the note that the ranking is of. */
  get #edited() {
    const { patient, draft } = this.#state;
    return draft !== null && draft !== (patient.source?.text ?? "");
  }

  /** Who a note or a file that is not the open patient's starts from. */
  get #next() {
    const { patient, draft, beforeDraft } = this.#state;
    return enteredSince(draft === null ? patient : beforeDraft, patient);
  }

  /** The patient on the screen: the open one, unless another's note is being typed over theirs. */
  get #shown() {
    const { patient, draft } = this.#state;
    return draft === null || !hasRecord(patient) || revises(patient.source.text, draft) ? patient : this.#next;
  }

  /** The ranking, if it is that of what the screen shows. */
  get #current() {
    const { patient, ranking, arrival } = this.#state;
    return ranking?.patient === patient && !arrival && !(this.#edited && hasRecord(patient)) ? ranking : null;
  }

  #set(changes) {
    this.#state = { ...this.#state, ...changes };
    this.#draw();
  }

  #replacing(patient, draft = null) {
    const { earlier, patient: before } = this.#state;
    return { patient, earlier: before === NOBODY && !draft ? earlier : [...earlier, { patient: before, draft }] };
  }

  #change(change) {
    const { earlier, patient } = this.#state;
    this.#update({ patient: change(this.#shown), earlier: [...earlier, { patient, draft: null }] });
  }

  #undo() {
    const { earlier, patient, draft } = this.#state;
    const last = earlier.at(-1);
    this.#update({
      patient: last.patient, earlier: earlier.slice(0, -1), arrival: null,
      draft: last.draft ?? (last.patient.source === patient.source ? draft : null),
    });
  }

  #submit() {
    const { draft, patient } = this.#state;
    if (draft?.trim()) this.#update({ arrival: { typed: true } });
    else if (hasRecord(patient) || !patient.entries.length) toast("There is nothing to read. Paste a note, or add findings by name.");
  }

  #type(text) {
    const { draft, beforeDraft, patient, arrival } = this.#state;
    const changes = { draft: text, beforeDraft: draft === null ? patient : beforeDraft };
    if (arrival) this.#update({ ...changes, arrival: null });
    else this.#set(changes);
  }

  #choose(chosen) {
    const { choice } = this.#state;
    const source = { ...chosen, file: `${choice.name}: ${chosen.id}`, language: this.#intake.language };
    this.#update({ choice: { ...choice, chosen }, arrival: { source, patient: this.#next } });
  }

  /** Changes the state, and then brings the ranking up to date with it. */
  #update(changes) {
    this.#report.stop();
    this.#set({ error: null, refusal: null, ...changes });
    if (!this.#state.arrival) this.#remember();
    this.#latest.run(async (signal) => {
      const admitted = this.#state.arrival && await this.#admit(signal).catch((error) => this.#refuse(error, signal));
      const { patient, ranking: last } = this.#state;
      if (!patient.source && !patient.entries.length) return this.#set({ ranking: null });
      const request = requestOf(patient);
      const result = withWarnings(await this.#ask(request, signal), patient);
      const before = last?.patient.source === patient.source ? last.result : null;
      if (last?.patient !== patient) this.#set({ ranking: { patient, request, result, before, shareable: Boolean(parametersOf(patient)) } });
      return admitted && bringIntoView(this.#output);
    }, (error) => this.#set({ error }));
  }

  /** A file or a link that cannot be read leaves the open patient as they are. */
  #refuse(error, signal) {
    const { arrival } = this.#state;
    if (signal.aborted || arrival.typed) throw error;
    this.#set({ arrival: null, refusal: { arrival, error } });
  }

  /** Reads what has arrived, and makes it the patient's source. It gives true, unless there is a choice to make. */
  async #admit(signal) {
    const { arrival, draft, choice, patient: open } = this.#state;
    const { source, patient } = arrival.source ? arrival : await this.#unpack(arrival, signal);
    if (!source) return false;
    const { findings } = await this.#ask(requestOf({ ...patient, source, entries: [] }), signal);
    const overtyped = arrival.typed && hasRecord(open);
    if (overtyped && !patient.source) toast("This was read as a new patient. Undo brings back the last one.");
    this.#set({
      ...this.#replacing(reread(patient, source, findings), overtyped ? null : draft),
      arrival: null, draft: null, choice: arrival.source?.file ? choice : null,
    });
    this.#remember();
    return true;
  }

  /** The { source, patient } for a file or the draft. If it holds several patients, it offers the choice instead. */
  async #unpack({ file }, signal) {
    const name = file?.name ?? PASTED;
    const cases = await casesIn(file ?? new Blob([this.#state.draft]), name, signal);
    if (cases.length > 1) {
      this.#set({ arrival: null, choice: { name, cases } });
      this.#intake.element.querySelector(".choice button").focus();
      return {};
    }
    const [{ text }] = cases;
    const { language } = this.#intake;
    const { patient } = this.#state;
    // A revised text stays part of the record that it came in.
    if (!file && text && hasRecord(patient) && this.#shown === patient) return { patient, source: { ...patient.source, text, language } };
    return { patient: this.#next, source: { ...cases[0], language, file: file?.name ?? (text ? null : "A pasted record") } };
  }

  /** Reading a source gives its ranking too, so the same request is not made twice running. */
  async #ask(request, signal) {
    const body = JSON.stringify(request);
    if (this.#lastAsked.body !== body) this.#lastAsked = { result: await query("diagnose", request, signal), body };
    return this.#lastAsked.result;
  }

  #remember() {
    remember("diagnose", parametersOf(this.#state.patient) ?? {}, { replace: true });
  }

  #draw() {
    const { ranking } = this.#state;
    const shown = this.#shown;
    const result = shown.source === ranking?.patient.source ? ranking.result : undefined;
    this.#intake.draw(this.#state);
    this.#details.draw(shown, result?.profile);
    this.#findings.draw(shown, ranking?.patient === shown ? result : undefined);
    this.#drawOutput();
  }

  #drawOutput() {
    const { patient, ranking, arrival, error } = this.#state;
    const show = (content, busy = false) => (fill(this.#output, content).ariaBusy = busy);
    const reading = () => h("div.card", loading("Reading the findings, and ranking every disease…"));
    if (error) show(failure(error, () => this.#update({})));
    else if (arrival) show(reading());
    else if (this.#edited && hasRecord(patient)) {
      show(welcome("The note has changed", "Press Diagnose to rank it, or Cancel to go back to the note as it was.", []));
    } else if (!patient.source && !patient.entries.length) show(this.#welcome);
    else if (ranking?.patient.source !== patient.source) show(reading());
    else {
      show(this.#report.element, !this.#current);
      if (this.#current) this.#report.draw(ranking);
    }
  }
}

/** `open` gets the text of an example. */
function invitation(open) {
  return welcome("From a note to a differential diagnosis",
    "Paste a note, drop a file (text, Word, PDF, a phenopacket or FHIR), or add findings by name. Correct what was misread, and the ranking follows. The note is not stored or logged, and is in no address.",
    about.examples.notes.map(({ title, text }) => button(".example", title, () => open(text))));
}

/** The result, with the warnings from reading the patient's file before its own. */
function withWarnings(result, { source }) {
  return Object.assign(result, { warnings: [...new Set([...source?.warnings ?? [], ...result.warnings])] });
}
