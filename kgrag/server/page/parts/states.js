// What a view shows before, while and instead of a result.
import { button, h } from "./dom.js";

export function welcome(title, words, examples) {
  return h("div.welcome", h("h1", title), h("p", words),
    examples.length > 0 && [h("h2", "Try"), h("div.examples", examples)]);
}

export function loading(words) {
  return h("div.loading", { role: "status" }, h("p.faint", words), h("i"), h("i"), h("i"));
}

export function failure(error, retry) {
  // Trying again cannot mend a request that the server has refused.
  const passing = !(error.status < 500);
  return h("div.notice.bad", { role: "alert" },
    h("b", passing ? "Something went wrong" : "That did not work"),
    h("p", error.message),
    passing && retry && button("", "Try again", () => retry()));
}

export const warnings = (list) => list.map((warning) => h("p.notice", warning));

let toastTimer;

export function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 5000);
}

export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast("The browser does not let this page copy. Select the text and copy it.");
  }
}
