// The patient's card: a note to type or as it was read, files, and the choice among a file's patients.
import { post } from "../../parts/api.js";
import { button, count, fill, h, number, select } from "../../parts/dom.js";
import { about } from "../../parts/graph.js";
import { failure } from "../../parts/states.js";
import { KINDS, findingsOf, hasRecord, kindOf, rowsOf } from "./patient.js";

const LANGUAGES = { en: "English", es: "Español", fr: "Français", zh: "中文" };
// What Base64 and the rest of the request leave of the limit on its size.
const roomFor = (limit) => Math.floor((limit - 1000) * 3 / 4);

/** The cases in a file's bytes. The server knows the formats and the encodings. */
export async function casesIn(blob, name, signal) {
  const room = roomFor(about.limits.max_body);
  if (blob.size > room) {
    const message = `${name} has ${number(blob.size)} bytes, and this server takes files of up to ${number(room)}.`;
    throw Object.assign(new Error(message), { status: 413 });
  }
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return (await post("read", { name, content }, signal)).cases;
}

export class Intake {
  element = h("section.card");
  #language = select("Language of the note", LANGUAGES, "en", () => {});

  /** `on` has type(text), submit(), file(file), choose(case), edit(), cancel(), clear(), undo() and finding(row). */
  constructor(on) {
    this.on = on;
    this.field = h("textarea", {
      "aria-label": "Note", placeholder: "Paste a clinical note, or drop a file here", spellcheck: "false", "data-key": "note",
      oninput: () => on.type(this.field.value),
      onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && on.submit(),
    });
    this.chooser = h("input", { type: "file", hidden: true, onchange: ({ target }) => {
      if (target.files[0]) on.file(target.files[0]);
      target.value = "";
    } });
  }

  get language() {
    return this.#language.value;
  }

  set language(code) {
    this.#language.value = code;
  }

  /** `draft` is the text being typed, if any. `refusal` is why a file was not read. */
  draw({ patient, draft, choice, refusal, earlier }) {
    const { on } = this;
    const { text, file } = patient.source ?? {};
    const typing = draft !== null || !hasRecord(patient);
    const small = (label, onclick, key = label) => button(".small", label, onclick, { "data-key": key });
    if (this.field.value !== (draft ?? "")) this.field.value = draft ?? "";
    fill(this.element,
      h("header", h("h2", "Patient"), h("div.actions",
        earlier.length > 0 && small("Undo", on.undo),
        !typing && text && small("Edit", on.edit, "edit"),
        !typing && small("Open a file", () => this.chooser.click()),
        (hasRecord(patient) || patient.entries.length > 0) && small("New patient", on.clear))),
      this.chooser,
      refusal && failure(refusal),
      choice && this.#choiceView(choice),
      !typing && file && h("p.faint", file),
      typing ? this.field : text && markedNote(patient, on.finding),
      typing && h("div.bar",
        button(".primary", "Diagnose", on.submit, { title: "Ctrl+Enter", "data-key": "diagnose" }),
        hasRecord(patient) && button("", "Cancel", on.cancel, { "data-key": "edit" }),
        button("", "Open a file", () => this.chooser.click(), { "data-key": "Open a file" }), this.#language));
  }

  #choiceView({ name, cases, chosen }) {
    const told = ({ text, observed, excluded, profile }) =>
      [profile.sex, text ? "a note" : count(observed.length + excluded.length, "finding")].filter(Boolean).join(", ");
    return h("details.choice", { open: !chosen },
      h("summary", { "data-key": "choice" }, `${name} has ${count(cases.length, "patient")}. Choose ${chosen ? "another" : "one"}.`),
      h("ul.rows", cases.map((each, place) => h("li", button(".row", [h("span.rank", place + 1), h("span", each.id), h("small", told(each))],
        () => this.on.choose(each), { "aria-pressed": each === chosen, "data-key": "choice" })))));
  }
}

/** The note, with each finding's words marked. Offsets count code points, as Python does. */
function markedNote(patient, onChoose) {
  const letters = Array.from(patient.source.text);
  const spans = findingsOf(patient).filter(({ start, end }) => end > start);
  const cuts = [...new Set([0, letters.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const rowOf = (finding) => rowsOf(patient).find(({ entries }) => entries.some(({ now }) => now === finding));
  const pieces = cuts.slice(1).map((end, step) => {
    const words = letters.slice(cuts[step], end).join("");
    const over = spans.filter((span) => span.start <= cuts[step] && end <= span.end);
    const [inmost] = over.sort((a, b) => a.end - a.start - (b.end - b.start));
    const title = over.map((span) => `${span.node.name}: ${KINDS[kindOf(span)].words}`).join("\n");
    return inmost ? h("mark", { "data-is": kindOf(inmost), title, onclick: () => onChoose(rowOf(inmost)) }, words) : words;
  });
  const kinds = Object.keys(KINDS).filter((kind) => spans.some((span) => kindOf(span) === kind));
  return [h("div.note", { tabindex: 0, role: "group", "aria-label": "The note as it was read", "data-key": "note" }, pieces),
    h("div.legend", kinds.map((kind) => h("span.key", { "data-is": kind }, KINDS[kind].words)))];
}
