// The right side of Diagnose: a result from its emergencies down to its small print, and its exports.
import { Latest, stream } from "../../parts/api.js";
import { checkedText, claimView } from "../../parts/claims.js";
import { button, fill, h } from "../../parts/dom.js";
import { exportMenu } from "../../parts/exports.js";
import { about } from "../../parts/graph.js";
import { failure, loading, toast, warnings } from "../../parts/states.js";
import { Differential } from "./differential.js";
import { geneList, namedList, problemList, urgentList } from "./lists.js";
import { diagnosisRows } from "./rows.js";

export class Report {
  element = h("div.stack");
  #writing = new Latest();
  #ranking;

  /** `on` has examine(node, kind), summary(result), and current(), which gives the ranking if it is up to date. */
  constructor(on) {
    this.on = on;
    this.differential = new Differential(on.examine);
  }

  /** Stops an LLM's summary of a ranking that is out of date. */
  stop() {
    this.#writing.cancel();
    this.#ranking = null;
  }

  /** A ranking is { request, result, before, shareable }, where `before` is the result that it corrects. */
  draw(ranking) {
    if (ranking === this.#ranking) return;
    this.#ranking = ranking;
    const { result, before } = ranking;
    const ranked = result.candidates.length > 0;
    const actions = this.#exports(ranking, ranked);
    const advice = result.findings.length
      ? "Mark a finding as present, or add one that the graph records for some disease."
      : "No finding was recognised. Add some by name.";
    fill(this.element,
      urgentList(result), warnings(result.warnings), problemList(result), geneList(result),
      ranked && about.llm && this.#summary(ranking),
      ranked ? this.differential.element
        : h("section.card", h("header", h("h2", "No disease is ranked"), actions), h("p", result.view.nothing_found, " ", advice)),
      namedList(result), h("p.faint", result.view.small_print));
    if (ranked) this.differential.show(result, before, actions);
    // A correction may be made far down the page.
    const fresh = before && result.urgent.filter(({ node }) => !before.urgent.some((one) => one.node.id === node.id));
    if (fresh?.length) toast(`${result.view.urgent_heading}: ${fresh.map(({ node }) => node.name).join("; ")}`);
  }

  #exports({ request, shareable }, ranked) {
    const current = () => {
      const { result } = this.on.current() ?? {};
      return result && { result, rows: diagnosisRows(result) };
    };
    const packet = async () => {
      const { result, warnings: lost = [] } = await stream("diagnose", { ...request, show: "phenopacket" });
      if (lost.length) toast(lost.join(" "));
      return JSON.stringify(result, null, 2);
    };
    return exportMenu("diagnosis", current,
      { shareable, picture: ranked && this.differential.pane.picture, more: { Phenopacket: ["phenopacket.json", packet] } });
  }

  /** An LLM is slow, so it is asked only on request, and not after each correction. */
  #summary({ request, result }) {
    const onCite = (id) => this.differential.reveal(id);
    const write = (consult) => this.#writing.run(async (signal) => {
      const waiting = loading("Writing, and checking each sentence…");
      fill(card, waiting);
      const last = await stream("diagnose", { ...request, use_llm: true, consult }, signal, (claim) => waiting.before(claimView(claim, onCite)));
      this.on.summary(last.result);
    }, (error) => fill(card, failure(error, () => write(consult))));
    const card = h("section.card.answer", { "aria-live": "polite" },
      result.text ? checkedText(result, onCite) : h("div.bar",
        button("", "Summarise with the LLM", () => write(false)), button("", "Let it propose diagnoses too", () => write(true))));
    return card;
  }
}
