// A patient as the user has given and corrected them, and the request that follows from that.
// A patient is never changed in place, so an earlier one is all that Undo needs.

/**
 * `source` is the case that the server read: { file, text, language, observed, excluded, profile, warnings }.
 * An entry is a finding as it was `read` (null if the user added it) and as it is `now` (null if removed).
 * `age` and `sex` are the user's, and count before the source's.
 */
export const NOBODY = { source: null, entries: [], age: null, sex: null, genes: "", setting: "literature", problems: false };

/** What a user can say of a finding: its words, the section that it is listed in, and its fields. */
export const KINDS = {
  present: { words: "present", section: "Today", status: "present" },
  absent: { words: "absent", section: "Today", status: "absent" },
  uncertain: { words: "uncertain", section: "Today", status: "uncertain" },
  hypothetical: { words: "hypothetical", section: "Today", status: "hypothetical" },
  past: { words: "in the history", section: "History", status: "present", historical: true },
  "past-absent": { words: "no history of it", section: "History", status: "absent", historical: true },
  "past-uncertain": { words: "uncertain history", section: "History", status: "uncertain", historical: true },
  relative: { words: "a relative's", section: "In relatives", status: "present", subject: "family" },
  "relative-absent": { words: "denied, in relatives", section: "In relatives", status: "absent", subject: "family" },
  "relative-uncertain": { words: "uncertain, in relatives", section: "In relatives", status: "uncertain", subject: "family" },
};

export function kindOf({ status, subject, historical }) {
  const whose = subject === "family" ? "relative" : historical && "past";
  if (!whose || status === "hypothetical") return status;
  return status === "present" ? whose : `${whose}-${status}`;
}

export const findingsOf = ({ entries }) => entries.map(({ now }) => now).filter(Boolean);

/** Whether the patient came as a note or a file, and not just as findings by name. */
export const hasRecord = ({ source }) => Boolean(source?.text || source?.file);

/** The findings as they are listed: all mentions of one node and kind make one row. */
export function rowsOf({ entries }) {
  const groups = Map.groupBy(entries.filter(({ now }) => now), ({ now }) => `${kindOf(now)} ${now.node.id}`);
  return [...groups.values()].map((own) =>
    ({ entries: own, key: entries.indexOf(own[0]), node: own[0].now.node, kind: kindOf(own[0].now) }));
}

/** A finding as the user says that it is, which leaves no doubt about its link. */
function stated(finding, node, kind) {
  const { status, subject = "patient", historical = false } = KINDS[kind];
  return { ...finding, node, score: 1, status, subject, historical };
}

function changed(patient, row, change) {
  const entries = patient.entries.map((entry) => (row.entries.includes(entry) ? { ...entry, now: change(entry.now) } : entry));
  return { ...patient, entries };
}

export const corrected = (patient, row, node, kind) => changed(patient, row, (finding) => stated(finding, node, kind));
export const removed = (patient, row) => changed(patient, row, () => null);

/** With a finding of today, in place of whatever was said of it today. */
export function added(patient, node, kind) {
  const same = rowsOf(patient).filter((row) => row.node.id === node.id && KINDS[row.kind].section === "Today");
  if (same.length) return corrected(patient, { entries: same.flatMap((row) => row.entries) }, node, kind);
  const entry = { read: null, now: stated({ start: 0, end: 0, text: node.id }, node, kind) };
  return { ...patient, entries: [entry, ...patient.entries] };
}

/** The next patient: only what was entered since `before`, and the choices that are nobody's own. */
export function enteredSince(before, patient) {
  const { setting, problems } = patient;
  if (!hasRecord(patient)) return { ...patient, source: null, entries: findingsOf(patient).map((now) => ({ read: null, now })) };
  const own = ["age", "sex", "genes"].filter((name) => patient[name] !== before[name]).map((name) => [name, patient[name]]);
  const entries = patient.entries.filter((entry) => !entry.read && !before.entries.includes(entry));
  return { ...NOBODY, ...Object.fromEntries(own), entries, setting, problems };
}

/** Whether a text is a note revised, and not another's note: most pairs of its words are still there. */
export function revises(note, text) {
  if (!note) return false;
  const pairs = (words) => (words.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? []).map((word, n, all) => `${all[n - 1]} ${word}`);
  const [old, fresh] = [pairs(note), new Set(pairs(text))];
  return text.includes(note.trim()) || old.filter((pair) => fresh.has(pair)).length > old.length / 2;
}

/** The patient with a source newly read. A correction stays with the same words, if they read as before. */
export function reread(patient, source, findings) {
  const reading = (finding) => `${finding.text} ${kindOf(finding)} ${finding.node.id}`;
  const [before, after] = [patient.source, source].map((each) => Array.from(each?.text ?? ""));
  const sameLetters = (old, fresh, step) => {
    let run = 0;
    while (before[old + run * step] !== undefined && before[old + run * step] === after[fresh + run * step]) run++;
    return run;
  };
  const entries = findings.map((read) => ({ read, now: read }));
  // Of several mentions that read alike, those pair off first that have most text in common around them.
  const pairs = patient.entries.filter(({ read }) => read).flatMap((old) =>
    entries.filter(({ read }) => reading(read) === reading(old.read)).map((fresh) =>
      ({ old, fresh, common: sameLetters(old.read.start, fresh.read.start, -1) + sameLetters(old.read.end, fresh.read.end, 1) })));
  const paired = new Set();
  for (const { old, fresh } of pairs.sort((a, b) => b.common - a.common)) {
    if (paired.has(old) || paired.has(fresh)) continue;
    paired.add(old).add(fresh);
    if (old.now !== old.read) fresh.now = old.now && { ...old.now, start: fresh.read.start, end: fresh.read.end };
  }
  return { ...patient, source, entries: [...patient.entries.filter(({ read, now }) => !read && now), ...entries] };
}

/** The body for /diagnose. Until something is corrected, it is just the source, as a command would give it. */
export function requestOf(patient) {
  const { source, entries, age, sex, genes, setting, problems } = patient;
  const findings = entries.filter(({ now }) => now).map(({ read, now: { node, status, subject, historical, score, start, end, text } }) =>
    // The server strikes out the words of a finding that is not sent back in its place, as a misread one's must be.
    ({ node: node.id, status, subject, historical, score, ...(node.id === read?.node.id && { start, end, text }) }));
  return {
    text: source?.text,
    note_language: source?.language,
    ...(entries.some(({ read, now }) => read !== now || !read) ? { findings } : { observed: source?.observed, excluded: source?.excluded }),
    profile: { ...source?.profile, ...(age !== null && { age }), ...(sex && { sex }) },
    genes, setting, problems, use_llm: false,
  };
}

/** The patient's address. Only one who is wholly given by the ids of findings has one. */
export function parametersOf(patient) {
  const { age, sex, genes, setting, problems } = patient;
  const rows = rowsOf(patient);
  const ids = (kind) => rows.filter((row) => row.kind === kind).map((row) => row.node.id);
  const [observed, excluded] = [ids("present"), ids("absent")];
  if (hasRecord(patient) || genes || observed.length + excluded.length < rows.length) return null;
  return rows.length ? { observed, excluded, age, sex, setting: setting !== NOBODY.setting && setting, problems } : {};
}

/** The reverse: the patient's choices, and a source that is yet to be read. Null if no finding is given. */
export function fromParameters(parameters) {
  const source = { observed: parameters.getAll("observed"), excluded: parameters.getAll("excluded"), warnings: [] };
  const [age, sex, setting] = ["age", "sex", "setting"].map((name) => parameters.get(name) ?? NOBODY[name]);
  const patient = { ...NOBODY, age, sex, setting, problems: parameters.has("problems") };
  return source.observed.length || source.excluded.length ? { patient, source } : null;
}
