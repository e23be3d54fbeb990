// A patient's findings: marked in the note, and listed so that each can be corrected.
import { Completion } from "../parts/completion.js";
import { badge, fill, h, iconButton, select } from "../parts/dom.js";
import { about } from "../parts/graph.js";

const KINDS = { present: "present", absent: "absent", uncertain: "uncertain", relative: "a relative's", hypothetical: "hypothetical" };

export const kindOf = (finding) => (finding.subject === "family" ? "relative" : finding.status);

/** In a graph of the user's own, findings may have any type. */
export const findingTypes = () => ("phenotype" in about.types ? ["phenotype"] : []);

/** A finding as the user says that it is, which leaves no doubt about its link. */
export function stated(node, kind, read = { start: 0, end: 0, text: node.id, historical: false }) {
  const context = kind === "relative" ? { status: "present", subject: "family" } : { status: kind, subject: "patient" };
  return { ...read, node, score: 1, ...context };
}

/** The note, with each finding's words marked. Offsets count code points, as Python does. */
export function markedNote(text, findings, onChoose) {
  const letters = Array.from(text);
  const spans = findings.map((finding, place) => ({ ...finding, place })).filter(({ start, end }) => end > start);
  const cuts = [...new Set([0, letters.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, step) => {
    const words = letters.slice(cuts[step], end).join("");
    const over = spans.filter((span) => span.start <= cuts[step] && end <= span.end);
    const [inmost] = over.sort((a, b) => a.end - a.start - (b.end - b.start));
    const title = over.map((span) => `${span.node.name}: ${KINDS[kindOf(span)]}`).join("\n");
    return inmost ? h("mark", { "data-is": kindOf(inmost), title, onclick: () => onChoose(inmost.place) }, words) : words;
  });
  const kinds = Object.keys(KINDS).filter((kind) => spans.some((span) => kindOf(span) === kind));
  return [h("div.note", { tabindex: 0 }, pieces),
    h("div.legend", kinds.map((kind) => h("span.key", { "data-is": kind }, KINDS[kind])))];
}

/** The note without the words of findings that were misread, since a graph may score its words too. */
export function withoutMisread(text, read, findings) {
  const letters = Array.from(text);
  const stands = ({ start, node }) => findings.some((each) => each.end > 0 && each.start === start && each.node.id === node.id);
  const within = (at) => (finding) => finding.start <= at && at < finding.end;
  const standing = read.filter(stands);
  for (const { start, end } of read.filter((finding) => !stands(finding))) {
    for (let at = start; at < end; at++) if (!standing.some(within(at))) letters[at] = " ";
  }
  const left = letters.join("");
  return left.trim() ? left : null;
}

/** `scored` has the ids that the last ranking used. `onChange` gets the whole new list. */
export function findingList(findings, scored, onChange) {
  const rows = findings.map((finding, place) => {
    const { node, text, start, end, alternatives = [] } = finding;
    const change = (to, kind) => onChange(findings.with(place, stated(to, kind, finding)));
    const correct = () => {
      const field = new Completion({
        label: `In place of ${node.name}`, types: findingTypes(),
        offered: alternatives.map((match) => match.node).filter(({ id }) => id !== node.id),
        onChoose: (other) => change(other, kindOf(finding)),
      });
      field.input.dataset.key = `correct-${place}`;
      field.input.addEventListener("blur", () => setTimeout(() => fill(name, words)));
      field.input.addEventListener("keydown", ({ key }) => key === "Escape" && pencil.focus());
      fill(name, field.element);
      field.input.focus();
    };
    const words = [node.name, finding.historical && h("span.faint", " (past)"),
      scored && !scored.has(node.id) && [" ", badge("not scored", "uncited")],
      end > start && text.toLowerCase() !== node.name.toLowerCase() && h("small", `“${text}”`)];
    const name = h("div", { title: node.id }, words);
    const pencil = iconButton("✎", `Correct ${node.name}`, correct, { "data-key": `correct-${place}` });
    return h("li", { "data-is": kindOf(finding) },
      select(`Status of ${node.name}`, KINDS, kindOf(finding), (kind) => change(node, kind), { "data-key": `status-${place}` }),
      name, pencil,
      iconButton("×", `Remove ${node.name}`, () => onChange(findings.toSpliced(place, 1)), { "data-key": `remove-${place}` }));
  });
  return h("ul.findings", rows);
}
