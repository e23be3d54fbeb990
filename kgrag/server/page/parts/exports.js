// Saves a result as JSON, CSV, PNG or a report.
import { send } from "./api.js";
import { button, h, menu } from "./dom.js";
import { copy, toast } from "./states.js";

function save(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. */
function cell(value) {
  if (typeof value === "number") return String(value);
  const text = Array.isArray(value) ? value.join("; ") : String(value ?? "");
  return `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

function csv(rows) {
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

export function edgeRow(edge, nodes) {
  const name = (id) => nodes.find((node) => node.id === id).name;
  const { subject, relation, object, negated, origin, sources, publications } = edge;
  return {
    subject, subject_name: name(subject), relation, object, object_name: name(object),
    negated, origin, sources, publications,
  };
}

async function report(result, title) {
  // The report shows few cross-references, and a long list's would pass the limit on size.
  const slim = (key, value) => (key === "xrefs" && !result.groups ? [] : value);
  const body = { result: JSON.parse(JSON.stringify(result, slim)), title };
  return (await send("report", body)).blob();
}

/**
 * The menu of exports. `current` gives { result, rows, title, picture } at the time of the click.
 * `more` maps other labels to [file name, function that gives the content].
 */
export function exportMenu(name, current, { shareable, more = {} }) {
  const formats = {
    JSON: [`${name}.json`, () => JSON.stringify(current().result, null, 2)],
    CSV: [`${name}.csv`, () => csv(current().rows)],
    ...(current().picture && { "PNG picture": [`${name}.png`, () => current().picture.png()] }),
    "HTML report": [`${name}.html`, () => report(current().result, current().title)],
    ...more,
  };
  const items = Object.entries(formats).map(([label, [file, content]]) =>
    button("", label, async () => {
      exports.open = false;
      try {
        save(`kgrag-${file}`, await content());
      } catch (error) {
        toast(error.message);
      }
    }));
  const exports = menu("Export", h("div.items", items));
  return h("div.actions",
    shareable && button("", "Copy link", () => copy(location.href, "The link is copied.")), exports);
}
