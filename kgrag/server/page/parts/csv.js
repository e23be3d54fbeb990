// Tables for a spreadsheet, and the cells that every view's table shares.

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. */
function cell(value) {
  if (typeof value === "number") return String(value);
  const text = Array.isArray(value) ? [...new Set(value)].join("; ") : String(value ?? "");
  return `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

/** The columns are those of all the rows, in the order in which they first occur. */
export function csv(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

/** What some citations say, who says so, and where to check it. */
export function evidenceCells(paths) {
  const edges = paths.flatMap((path) => path.edges ?? []);
  const passages = paths.filter((path) => path.document && !path.edges?.length);
  const aside = ({ edges: own = [] }) => [...new Set(own.filter(({ view }) => view.mark !== "recorded").map(({ view }) => ` (${view.meaning})`))];
  return {
    citations: paths.map((path) => path.id),
    facts: paths.map((path) => `[${path.id}] ${path.text}${aside(path).join("")}`).join(" "),
    sources: [...edges.map(({ view }) => view.sources), ...passages.map(({ source, title }) => [source, title].filter(Boolean).join(": "))],
    publications: [...edges.flatMap((edge) => edge.publications), ...passages.map((passage) => passage.document)],
    links: [...edges.flatMap((edge) => edge.urls), ...passages.map((passage) => passage.url).filter(Boolean)],
  };
}
