// Cited paths as a picture, with the sources of the chosen one below it.
import { addressOf } from "./address.js";
import { fill, h } from "./dom.js";
import { evidenceView, markChosen } from "./evidence.js";
import { Picture } from "./picture.js";
import { edgeKey } from "./scene.js";

export class EvidencePane {
  picture = new Picture({
    onNode: (node) => this.#citeNext((path) => path.nodes?.some(({ id }) => id === node.id)),
    onEdge: (edge) => this.#citeNext((path) => path.edges?.some((own) => edgeKey(own) === edgeKey(edge))),
    onOpen: (node) => (location.hash = addressOf("explore", { node: node.id })),
    onBlank: () => this.cite(null),
  });
  detail = h("div.detail", { "aria-live": "polite" });
  chosen = null;
  #paths = [];

  /** `around` is the element that holds the controls which cite the paths. */
  constructor(around) {
    this.around = around;
  }

  /** Whether the paths have an edge to draw. */
  static draws(paths) {
    return paths.some((path) => path.edges?.length);
  }

  /** The nodes with the ids in `near` start in view. */
  show(paths, scene, near) {
    this.#paths = paths;
    const drawn = EvidencePane.draws(paths);
    this.picture.element.hidden = !drawn;
    if (drawn) this.picture.show(scene, near);
    this.cite(drawn ? null : paths[0]?.id);
  }

  cite(id, { reveal = false } = {}) {
    const path = this.#paths.find((each) => each.id === id);
    this.chosen = path?.id;
    markChosen(this.around, path?.id);
    this.picture.light(path);
    fill(this.detail, path ? evidenceView(path) : h("p.faint", "Choose a citation, or an edge, to see its path and its sources."));
    if (reveal) this.detail.scrollIntoView({ block: "nearest" });
  }

  /** Chooses the next citation that fits, so that more clicks go through them all. */
  #citeNext(fits) {
    const ids = this.#paths.filter(fits).map((path) => path.id);
    this.cite(ids[(ids.indexOf(this.chosen) + 1) % ids.length]);
  }
}
