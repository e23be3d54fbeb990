// A diagnosis as the rows of a table.
import { evidenceCells } from "../../parts/csv.js";
import { pathsOf } from "../../parts/evidence.js";
import { codeList } from "./lists.js";

const COLUMNS = { recorded: "recorded", mined: "mined", drafted: "model_written", inferred: "inferred", against: "against" };

/** A row for each candidate, emergency, problem and gene. The column `list` says which. */
export function diagnosisRows(result) {
  const { view } = result;
  const urgent = result.urgent.map((one) => `${one.node.name} (${one.view.chance})`);
  const warnings = [...result.warnings, view.caution, view.small_print].filter(Boolean).join(" ");
  const rows = (list, entries, own) => entries.map((one, place) => ({
    list, rank: place + 1, id: one.node.id, name: one.node.name, probability: one.probability, score: one.score, urgent,
    ...own(one), ...evidenceCells(pathsOf(result, one.citations)), warnings,
  }));
  const marked = ({ reasons }) => Object.fromEntries(Object.entries(COLUMNS).map(([mark, column]) =>
    [column, reasons.filter((reason) => reason.mark === mark && reason.finding).map((reason) => reason.finding)]));
  const all = [
    ...rows("differential", result.candidates, (one) =>
      ({ ...marked(one.view), unexplained: one.view.unexplained, remarks: one.view.remarks, codes: codeList(one.codes) })),
    ...rows("urgent", result.urgent, (one) => ({ grounds: one.view.grounds })),
    ...rows("problems", result.problems, (one) => ({ kind: one.kind, basis: one.basis, grounds: one.view.explains, codes: codeList(one.codes) })),
    ...rows("genes", result.genes, (one) => ({ basis: one.basis, grounds: one.view.grounds })),
  ];
  return all.length ? all : [{ list: "differential", name: view.nothing_found, warnings }];
}
