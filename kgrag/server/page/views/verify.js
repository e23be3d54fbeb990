// Verify: any text, with each sentence marked, and its evidence or the reason.
import { Latest, query } from "../parts/api.js";
import { claimView } from "../parts/claims.js";
import { evidenceCells } from "../parts/csv.js";
import { badge, bringIntoView, button, fill, h, separated } from "../parts/dom.js";
import { evidenceRow, pathsOf } from "../parts/evidence.js";
import { exportMenu } from "../parts/exports.js";
import { about } from "../parts/graph.js";
import { EvidencePane } from "../parts/pane.js";
import { Scene } from "../parts/scene.js";
import { failure, loading, warnings, welcome } from "../parts/states.js";

export class Verify {
  #latest = new Latest();
  #field = h("textarea", {
    "aria-label": "Text to check", placeholder: "Paste an abstract, a leaflet or a chatbot's answer",
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.check(this.#field.value),
    oninput: () => this.#markStale(),
  });
  #stale = h("span.faint", { role: "status" });
  #body = h("div");
  #pane = new EvidencePane(this.#body);

  // { text }, and then a `result` or an `error`. A text may be about a person, so it has no address.
  #state = { text: "" };

  constructor() {
    this.element = h("section.verify", { "aria-label": "Verify", onkeydown: ({ key }) => key === "Escape" && this.#pane.cite(null) },
      h("div.card", this.#field,
        h("div.bar", button(".primary", "Verify", () => this.check(this.#field.value), { title: "Ctrl+Enter" }), this.#stale)),
      this.#body);
    this.#draw();
  }

  focus() {
    this.#field.focus();
  }

  check(text) {
    const settle = (outcome) => {
      this.#state = { text, ...outcome };
      this.#draw();
    };
    this.#field.value = text;
    this.#latest.cancel();
    settle({});
    if (!text.trim()) return;
    this.#latest.run(async (signal) => {
      settle({ result: await query("verify", { text }, signal) });
      bringIntoView(this.#body);
    }, (error) => settle({ error }));
  }

  #markStale() {
    const { text, result } = this.#state;
    fill(this.#stale, result && this.#field.value !== text && "The text has changed since it was checked.");
  }

  #draw() {
    const { text, result, error } = this.#state;
    this.#markStale();
    if (result) this.#drawResult();
    else if (error) fill(this.#body, failure(error, () => this.check(text)));
    else if (text.trim()) fill(this.#body, h("div.split", h("div.card", loading("Checking each sentence…"))));
    else {
      fill(this.#body, welcome("Check a text, sentence by sentence",
        `Each sentence is compared with what the graph${about.corpus ? ` and the corpus ${about.corpus} record` : " records"}, and is shown with its evidence or with the reason that it has none. The text is not stored or logged, and is in no address.`,
        []));
    }
  }

  #drawResult() {
    const { result } = this.#state;
    const { claims, evidence, view } = result;
    const { picture, detail } = this.#pane;
    const onCite = (id) => this.#pane.cite(id, { reveal: true });
    const sentence = (claim) =>
      claimView(claim.view, onCite, { below: h("ul.rows", pathsOf(result, claim.citations).map((path) => evidenceRow(path, onCite))) });
    fill(this.#body, h("div.split",
      h("article.card.answer",
        h("header", h("h2", "Sentences"), Object.entries(view.counts).map(([label, many]) => badge(`${many} ${label}`, label)),
          exportMenu("verification", () => ({ result, rows: rows(result) }), { picture: EvidencePane.draws(evidence) && picture })),
        warnings(result.warnings),
        claims.length ? claims.map(sentence) : h("p", "The text makes no claim."),
        h("footer.faint", separated([...view.notes, view.drafted_note], " "))),
      evidence.length > 0 && h("aside.card.sticky", picture.element, detail)));
    this.#pane.show(evidence, Scene.ofPaths(evidence));
  }
}

function rows(result) {
  return result.claims.map(({ text, method, citations, view }) => ({
    sentence: text, status: view.label, reason: view.remark, method, ...evidenceCells(pathsOf(result, citations)),
    warnings: result.warnings.join(" "),
  }));
}
