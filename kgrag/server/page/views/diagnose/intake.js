// The patient's card: a note to type or as it was read, files, and the choice among a file's patients.
import { post } from "../../parts/api.js";
import { button, count, fill, h, number, select, singly } from "../../parts/dom.js";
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

/** Its controls are made once: leaving a field redraws the card, and must not take away the button under the pointer. */
export class Intake {
  #language = select("Language of the note", LANGUAGES, "en", () => {});
  #notices = h("div.notices");
  #record = h("div.record");
  #drawn = {};

  /** `on` has type(text), submit(), file(file), choose(case), edit(), cancel(), clear(), undo(), retry() and finding(row). */
  constructor(on) {
    this.on = on;
    this.field = h("textarea", {
      "aria-label": "Note", placeholder: "Paste a clinical note, or drop a file here", spellcheck: "false",
      oninput: () => on.type(this.field.value),
      onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && on.submit(),
    });
    const chooser = h("input", { type: "file", hidden: true, onchange: ({ target }) => {
      if (target.files[0]) on.file(target.files[0]);
      target.value = "";
    } });
    this.buttons = {
      undo: button(".small", "Undo", on.undo),
      edit: button(".small", "Edit", on.edit),
      clear: button(".small", "New patient", singly(on.clear)),
      submit: button(".primary", "Diagnose", on.submit, { title: "Ctrl+Enter" }),
      cancel: button("", "Cancel", on.cancel),
      open: button("", "Open a file", () => chooser.click()),
    };
    const { undo, edit, clear, submit, cancel, open } = this.buttons;
    this.element = h("section.card.intake", { tabindex: -1 },
      h("header", h("h2", "Patient"), h("div.actions", edit, clear, undo)),
      this.#notices, this.#record, this.field, h("div.bar", submit, cancel, open, chooser, this.#language));
  }

  get language() {
    return this.#language.value;
  }

  set language(code) {
    this.#language.value = code;
  }

  /** `draft` is the text being typed, if any. `refusal` has the `error` for a file that was not read. */
  draw({ patient, draft, choice, refusal, earlier }) {
    const { text, file } = patient.source ?? {};
    const typing = draft !== null || !hasRecord(patient);
    const { undo, edit, clear, submit, cancel, open } = this.buttons;
    const shown = new Map([
      [undo, earlier.length > 0], [edit, !typing && text], [clear, hasRecord(patient) || patient.entries.length > 0],
      [submit, typing], [cancel, typing && hasRecord(patient)], [this.field, typing], [this.#language, typing], [this.#record, !typing],
    ]);
    const focused = document.activeElement;
    for (const [element, visible] of shown) element.hidden = !visible;
    if (shown.has(focused) && focused.hidden) this.element.focus({ preventScroll: true });
    open.className = typing ? "" : "plain";
    if (this.field.value !== (draft ?? "")) this.field.value = draft ?? "";

    const before = this.#drawn;
    this.#drawn = { choice, refusal, entries: patient.entries };
    if (choice !== before.choice || refusal !== before.refusal) {
      fill(this.#notices, refusal && failure(refusal.error, this.on.retry), choice && this.#choiceView(choice));
    }
    if (patient.entries !== before.entries) {
      const scrolled = this.#record.querySelector(".note")?.scrollTop;
      fill(this.#record, file && h("p.faint", file), text && markedNote(patient, this.on.finding));
      this.#record.querySelector(".note")?.scrollTo(0, scrolled);
    }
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
  return [h("div.note", { tabindex: 0, role: "group", "aria-label": "The note as it was read" }, pieces),
    h("div.legend", kinds.map((kind) => h("span.key", { "data-is": kind }, KINDS[kind].words)))];
}
