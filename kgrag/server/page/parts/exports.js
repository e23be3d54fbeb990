// Saves what a view shows as JSON, CSV, PNG or a report.
import { send } from "./api.js";
import { csv } from "./csv.js";
import { button, h, menu } from "./dom.js";
import { copy, toast } from "./states.js";

function save(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function report({ result, title }) {
  // The report shows no cross-references, and a long list's would pass the limit on size.
  const slim = (key, value) => (key === "xrefs" ? [] : value);
  return (await send("report", { result: JSON.parse(JSON.stringify(result, slim)), title })).blob();
}

/**
 * The menu of exports. `current` gives { result, rows, title } at the time of the click, or nothing
 * while the screen is out of date. `more` maps other labels to [file name, function for the content].
 */
export function exportMenu(name, current, { picture, shareable, more = {} }) {
  const formats = {
    JSON: [`${name}.json`, ({ result }) => JSON.stringify(result, null, 2)],
    CSV: [`${name}.csv`, ({ rows }) => csv(rows)],
    ...(picture && { "PNG picture": [`${name}.png`, () => picture.png()] }),
    "HTML report": [`${name}.html`, report],
    ...more,
  };
  const items = Object.entries(formats).map(([label, [file, content]]) =>
    button("", label, async () => {
      exports.open = false;
      exports.firstChild.focus();
      const shown = current();
      if (!shown) return toast("There is nothing to export until the result is shown.");
      try {
        return save(`kgrag-${file}`, await content(shown));
      } catch (error) {
        return toast(error.message);
      }
    }));
  const exports = menu("Export", h("div.items", items));
  return h("div.actions",
    shareable && button("", "Copy link", () => copy(location.href, "The link is copied.")), exports);
}
