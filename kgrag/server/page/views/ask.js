// Ask: a question, its checked answer, and the paths that it cites.
import { addressOf, remember } from "../parts/address.js";
import { Latest, post, stream } from "../parts/api.js";
import { badge, button, count, fill, h, number, separated } from "../parts/dom.js";
import { checkedText, claimView, evidenceRow, evidenceView, markChosen } from "../parts/evidence.js";
import { exportMenu } from "../parts/exports.js";
import { about, nodeLink } from "../parts/graph.js";
import { Picture } from "../parts/picture.js";
import { Scene, edgeKey } from "../parts/scene.js";
import { copy, failure, loading, warnings, welcome } from "../parts/states.js";

const NAMES_LISTED = 500;
const BASES = { recorded: "recorded in the graph", inferred: "inferred, not recorded", absent: "not recorded" };

export class Ask {
  #latest = new Latest();
  #field = h("input", { "aria-label": "Question", placeholder: "Ask about a disease, a gene, a drug or a finding", autocomplete: "off" });
  #body = h("div");
  #detail = h("div.detail", { "aria-live": "polite" });
  #picture = new Picture({
    onNode: (node) => this.#citeWhere((path) => path.nodes?.some(({ id }) => id === node.id)),
    onEdge: (edge) => this.#citeWhere((path) => path.edges?.some((own) => edgeKey(own) === edgeKey(edge))),
    onOpen: (node) => (location.hash = addressOf("explore", { node: node.id })),
    onBlank: () => this.#cite(null),
  });
  #answer;
  #chosen;

  constructor() {
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask(this.#field.value.trim());
    };
    this.element = h("section.ask", { "aria-label": "Ask", onkeydown: ({ key }) => key === "Escape" && this.#cite(null) },
      h("form.bar", { onsubmit }, this.#field, h("button.primary", "Ask")), this.#body);
  }

  focus() {
    this.#field.focus();
  }

  restore(parameters) {
    this.#ask(parameters.get("q") ?? "", { replace: true });
  }

  #ask(question, history = {}) {
    this.#field.value = question;
    this.#answer = null;
    this.#latest.cancel();
    if (!question) {
      remember("ask", {}, history);
      return this.#welcome();
    }
    const waiting = loading(about.llm ? "Reading the graph, and checking each sentence…" : "Reading the graph…");
    fill(this.#body, h("div.split", h("div.card.answer", { "aria-live": "polite" }, waiting)));
    return this.#latest.run(async (signal) => {
      const onClaim = (claim) => waiting.before(claimView(claim, () => {}));
      const { result, prompt, personal } = await stream("ask", { question, show: "cypher" }, signal, onClaim);
      remember("ask", personal ? {} : { q: question }, history);
      this.#show(question, result, prompt, personal);
    }, (error) => {
      remember("ask", {}, history);
      fill(this.#body, failure(error, () => this.#ask(question)));
    });
  }

  #welcome() {
    fill(this.#body, welcome("Answers that show their evidence",
      "Each sentence cites the paths behind it, and each edge names its source. What is only inferred, or is not recorded at all, is said to be so.",
      about.examples.questions.map((question) => button(".example", question, () => this.#ask(question)))));
  }

  #show(question, answer, prompt, personal) {
    this.#answer = answer;
    this.#chosen = null;
    const onCite = (id) => this.#cite(id, { reveal: true });
    const drawn = answer.evidence.some((path) => path.edges?.length);
    const current = () => ({ result: answer, rows: rows(answer), title: question, picture: drawn && this.#picture });
    const verdict = answer.verdict != null && answer.basis === "recorded" && h("b.verdict", String(answer.verdict));
    fill(this.#body, h("div.split",
      h("div.stack",
        h("article.card.answer",
          h("header", h("h2", "Answer"), verdict, answer.basis && badge(BASES[answer.basis], answer.basis),
            exportMenu("answer", current, { shareable: !personal })),
          checkedText(answer, onCite),
          warnings(answer.warnings.filter((warning) => !answer.text.includes(warning))),
          h("footer.faint", answer.about.length > 0 && ["Read as being about ", separated(answer.about.map(nodeLink), ", "), ". "],
            answer.route !== "graph" && answer.reason,
            personal && " This may be about a person, so it is kept out of the address.")),
        this.#tabs(question, answer, prompt, onCite)),
      answer.evidence.length > 0 && h("aside.card.sticky", drawn && this.#picture.element, this.#detail)));
    this.#picture.show(sceneOf(answer));
    this.#cite(drawn ? null : answer.evidence[0]?.id);
  }

  #tabs(question, { evidence, entities, steps, cypher }, prompt, onCite) {
    const code = (text, otherwise) => (text
      ? h("div.code", button("", "Copy", () => copy(text, "Copied.")), h("pre", { tabindex: 0 }, text))
      : h("p.faint", otherwise));
    const fetchPrompt = async () => (await post("ask", { question, show: "prompt" }, this.#latest.signal)).prompt;
    const panels = {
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
    const panel = h("div", { role: "tabpanel" });
    const open = async (tab) => {
      for (const each of tabs) Object.assign(each, { ariaSelected: each === tab, tabIndex: each === tab ? 0 : -1 });
      fill(panel, loading(""));
      const content = await Promise.resolve(panels[tab.textContent]()).catch((error) => failure(error));
      if (tab.ariaSelected === "true") markChosen(fill(panel, content), this.#chosen);
    };
    const tabs = Object.keys(panels).map((name) => button("", name, ({ target }) => open(target), { role: "tab" }));
    const onkeydown = ({ key, target }) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
      const next = step && tabs.at((tabs.indexOf(target) + step) % tabs.length);
      next?.focus();
      next?.click();
    };
    open(tabs[0]);
    return h("div.card", h("div.tabs", { role: "tablist", onkeydown }, tabs), panel);
  }

  /** Chooses the next citation that fits, so that more clicks go through them all. */
  #citeWhere(fits) {
    const ids = this.#answer.evidence.filter(fits).map((path) => path.id);
    this.#cite(ids[(ids.indexOf(this.#chosen) + 1) % ids.length]);
  }

  #cite(id, { reveal = false } = {}) {
    const path = this.#answer?.evidence.find((each) => each.id === id);
    this.#chosen = path?.id;
    markChosen(this.#body, path?.id);
    this.#picture.light(path);
    fill(this.#detail, path ? evidenceView(path) : h("p.faint", "Choose a citation, or an edge, to see its path and its sources."));
    if (reveal) this.#detail.scrollIntoView({ block: "nearest" });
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

/** The whole answer set or, where the answer is no set, its evidence. */
function rows({ entities, evidence, basis }) {
  if (!entities.length) {
    return evidence.map(({ id, text, score, edges = [], document }) =>
      ({ citation: id, text, score, sources: edges.length ? [...new Set(edges.flatMap((e) => e.sources))] : document }));
  }
  return entities.map(({ id, name, type }) => ({
    id, name, type, basis,
    citations: evidence.filter((path) => path.nodes?.some((node) => node.id === id)).map((path) => path.id),
  }));
}
