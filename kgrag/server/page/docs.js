// The API's reference, drawn from its OpenAPI description.
import { h, table } from "./parts/dom.js";
import { applyTheme } from "./parts/theme.js";

applyTheme();
const { paths, components } = await (await fetch("openapi.json")).json();
const nameOf = (reference) => reference.split("/").pop();

function type(schema) {
  if (schema.$ref) return h("a", { href: `#${nameOf(schema.$ref)}` }, nameOf(schema.$ref));
  if (schema.anyOf) return schema.anyOf.map((each, place) => [place > 0 && " | ", type(each)]);
  if (schema.enum) return schema.enum.map((word) => JSON.stringify(word)).join(" | ");
  if (schema.items) return ["[", type(schema.items), "]"];
  return schema.type ?? "any";
}

function fields({ properties, required = [] }) {
  const rows = Object.entries(properties).sort(([, a], [, b]) => !a.examples - !b.examples).map(([name, field]) => [
    h("code", name),
    h("code", type(field)),
    required.includes(name) ? "required" : h("code", JSON.stringify(field.default ?? null)),
    field.description,
  ]);
  return table(["Field", "Type", "Default", "Meaning"], rows);
}

function example(path, { properties }) {
  const given = Object.entries(properties).filter(([, field]) => field.examples);
  const body = JSON.stringify(Object.fromEntries(given.map(([name, f]) => [name, f.examples[0]])));
  return given.length > 0 && h("pre", `curl ${location.origin}${path} --json '${body}'`);
}

function route(path, method, { description, requestBody, responses }) {
  const request = requestBody?.content["application/json"].schema;
  const body = request && components.schemas[nameOf(request.$ref)];
  const [[media, content]] = Object.entries(responses[200].content);
  return h("section.card",
    h("h2", h("span.badge", method.toUpperCase()), " ", path),
    h("p", description, " Gives ", content.schema.$ref ? type(content.schema) : media, "."),
    Object.keys(responses[200].content).length > 1 && h("p.faint", responses[200].description),
    body && [example(path, body), fields(body)]);
}

const records = Object.entries(components.schemas).filter(([name]) => !name.endsWith("Request"));
document.querySelector("main").append(
  ...Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => route(path, method, operation))),
  h("h1", "Types"),
  ...records.map(([name, schema]) =>
    h("section.card", { id: name }, h("h2", name), h("p.lines", schema.description), fields(schema))),
);
