// Ask: a question, its checked answer, and the paths that it cites.
import { remember } from "../parts/address.js";
import { Latest, post, stream } from "../parts/api.js";
import { checkedText, claimView } from "../parts/claims.js";
import { evidenceCells } from "../parts/csv.js";
import { badge, bringIntoView, button, count, fill, h, number, separated } from "../parts/dom.js";
import { evidenceRow, markChosen } from "../parts/evidence.js";
import { exportMenu } from "../parts/exports.js";
import { about, nodeLink } from "../parts/graph.js";
import { EvidencePane } from "../parts/pane.js";
import { Scene } from "../parts/scene.js";
import { copy, failure, loading, warnings, welcome } from "../parts/states.js";
import { tabbed } from "../parts/tabs.js";

const NAMES_LISTED = 500;
const BASES = { recorded: "recorded in the graph", inferred: "inferred, not recorded" };

/** Statements end as sentences do, and ask nothing. */
const readsAsText = (text) => !/[?？]/.test(text) && /\p{L}[^.!。]*[.!。](\s|$)/u.test(text);

export class Ask {
  #latest = new Latest();
  #field = h("input", {
    "aria-label": "Question", placeholder: "Ask about a disease, a gene, a drug or a finding", autocomplete: "off",
    oninput: () => this.#drawOffer(),
  });
  #offer = h("div.offer");
  #body = h("div");
  #pane = new EvidencePane(this.#body);

  // { question }, and then either an `error`, or the `result` with its `prompt` and whether it is `personal`.
  #state = { question: "" };

  /** `onVerify` gets a text that is to be checked, not answered. */
  constructor(onVerify) {
    this.onVerify = onVerify;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask(this.#field.value.trim());
    };
    this.element = h("section.ask", { "aria-label": "Ask", onkeydown: ({ key }) => key === "Escape" && this.#pane.cite(null) },
      h("form.bar", { onsubmit }, this.#field, h("button.primary", "Ask"), this.#offer), this.#body);
  }

  focus() {
    this.#field.focus();
  }

  restore({ parameters, kept }) {
    this.#ask(kept ?? parameters.get("q") ?? "", { replace: true });
  }

  #ask(question, history = {}) {
    const settle = (outcome) => {
      this.#state = { question, ...outcome };
      // Only the server can say that a question is about nobody.
      remember("ask", outcome.personal === false ? { q: question } : {},
        { ...history, kept: (outcome.personal !== false && question) || undefined });
      this.#draw();
    };
    this.#field.value = question;
    this.#drawOffer();
    this.#latest.cancel();
    if (!question) return settle({});
    this.#state = { question };
    this.#draw();
    bringIntoView(this.element);
    const onClaim = (claim) => this.#body.querySelector(".loading").before(claimView(claim, () => {}));
    return this.#latest.run(async (signal) => settle(await stream("ask", { question, show: "cypher" }, signal, onClaim)),
      (error) => settle({ error }));
  }

  #drawOffer() {
    const text = this.#field.value.trim();
    fill(this.#offer, readsAsText(text) && h("p.faint", "Is this a text, and not a question? ",
      button(".plain", "Check each sentence in Verify", () => this.onVerify(text))));
  }

  #draw() {
    const { question, result, error } = this.#state;
    if (result) return this.#drawAnswer();
    if (error) return fill(this.#body, failure(error, () => this.#ask(question)));
    if (question) {
      const words = about.llm ? "Reading the graph, and checking each sentence…" : "Reading the graph…";
      return fill(this.#body, h("div.split", h("div.card.answer", { "aria-live": "polite" }, loading(words))));
    }
    return fill(this.#body, welcome("Answers that show their evidence",
      "Each sentence cites the paths behind it, and each edge names its source. What is only inferred, or is not recorded at all, is said to be so.",
      about.examples.questions.map((example) => button(".example", example, () => this.#ask(example)))));
  }

  #drawAnswer() {
    const { question, result: answer, personal } = this.#state;
    const { conclusion, basis, drafted_note: drafted } = answer.view;
    const { picture, detail } = this.#pane;
    const onCite = (id) => this.#pane.cite(id, { reveal: true });
    // A report is passed on, so one about a person takes its title from the nodes.
    const current = () => ({ result: answer, rows: rows(answer), title: personal ? null : question });
    fill(this.#body, h("div.split",
      h("div.stack",
        h("article.card.answer",
          h("header", h("h2", "Answer"), conclusion && h("b.verdict", conclusion),
            basis && basis !== conclusion && badge(BASES[basis] ?? basis, basis),
            exportMenu("answer", current, { shareable: !personal, picture: EvidencePane.draws(answer.evidence) && picture })),
          checkedText(answer, onCite),
          warnings(answer.warnings.filter((warning) => !answer.text.includes(warning))),
          h("footer.faint", answer.about.length > 0 && ["Read as being about ", separated(answer.about.map(nodeLink), ", "), ". "],
            separated([answer.route !== "graph" && answer.reason, drafted,
              personal && "This may be about a person, so it is kept out of the address."], " "))),
        tabbed(this.#panels(onCite), (panel) => markChosen(panel, this.#pane.chosen))),
      answer.evidence.length > 0 && h("aside.card.sticky", picture.element, detail)));
    this.#pane.show(answer.evidence, sceneOf(answer), answer.entities.map((node) => node.id));
  }

  #panels(onCite) {
    const { question, prompt, result: { evidence, entities, steps, cypher } } = this.#state;
    const code = (text, otherwise) => (text
      ? h("div.code", button("", "Copy", () => copy(text, "Copied.")), h("pre", { tabindex: 0 }, text))
      : h("p.faint", otherwise));
    const fetchPrompt = async () => (await post("ask", { question, show: "prompt" }, this.#latest.signal)).prompt;
    return {
      Evidence: () => (evidence.length
        ? h("ul.rows", evidence.map((path) => evidenceRow(path, onCite)))
        : h("p.faint", "There is no evidence to cite.")),
      ...(entities.length > 1 && {
        [`All ${number(entities.length)} answers`]: () => [
          h("ul.names", entities.slice(0, NAMES_LISTED).map((node) => h("li", nodeLink(node)))),
          entities.length > NAMES_LISTED && h("p.faint", `These are the first ${NAMES_LISTED}. The CSV export has them all.`)],
      }),
      Plan: () => (steps.length
        ? h("ol.plan", steps.map(({ text, size }) => h("li", text, " ", h("span.faint", count(size, "node")))))
        : h("p.faint", "The question has no plan on the graph.")),
      Cypher: () => code(cypher, "There is no plan, and so no query."),
      Prompt: async () => [
        !prompt && h("p.faint", "No LLM was asked. This is what one would be sent."),
        code(prompt ?? await fetchPrompt(), "There is no evidence, so nothing would be sent.")],
    };
  }
}

function sceneOf({ evidence, entities, basis }) {
  const scene = Scene.ofPaths(evidence);
  const answers = new Set(entities.map((node) => node.id));
  const ends = ({ nodes }) => [nodes[0].id, nodes.at(-1).id];
  const joined = new Set(evidence.filter((path) => path.edges?.length === 1).map((path) => ends(path).sort().join()));
  for (const path of basis === "inferred" ? evidence : []) {
    const pair = path.edges?.length > 1 && ends(path);
    if (pair && pair.some((id) => answers.has(id)) && !joined.has(pair.toSorted().join())) scene.infer(...pair);
  }
  return scene;
}

/** A row for each node of the answer, and one for any evidence that is left, or for an answer with none. */
function rows({ entities, evidence, text, warnings: notes, view }) {
  const row = ({ id, name, type } = {}, paths, place) => ({
    id, name, type, conclusion: view.conclusion, basis: view.basis, ...evidenceCells(paths),
    warnings: notes.join(" "), answer: place === 0 ? text : null,
  });
  const parts = entities.map((node) => [node, evidence.filter((path) => path.nodes?.some(({ id }) => id === node.id))]);
  const cited = new Set(parts.flatMap(([, paths]) => paths));
  parts.push(...evidence.filter((path) => !cited.has(path)).map((path) => [undefined, [path]]));
  return (parts.length ? parts : [[undefined, []]]).map(([node, paths], place) => row(node, paths, place));
}
