// Starts the page: learns what is served, and shows the view that the address names.
import { follow } from "./parts/address.js";
import { get, setToken } from "./parts/api.js";
import { count, fill, h } from "./parts/dom.js";
import { about } from "./parts/graph.js";
import { failure } from "./parts/states.js";
import { applyTheme, switchTheme } from "./parts/theme.js";
import { Ask } from "./views/ask.js";
import { Diagnose } from "./views/diagnose/view.js";
import { Explore } from "./views/explore/view.js";
import { Verify } from "./views/verify.js";

const main = document.querySelector("main");

function askForToken(wrong) {
  const field = h("input", { type: "password", "aria-label": "Token", autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    setToken(field.value.trim());
    start(true);
  };
  fill(main, h("form.welcome", { onsubmit },
    h("h1", "This server needs its token"),
    h("p", "It is the one that kgrag serve was started with. This tab keeps it until it closes."),
    h("div.bar", field, h("button.primary", "Open")),
    wrong && h("p.notice.bad", { role: "alert" }, "That is not the token.")));
  field.focus();
}

function showViews() {
  const verify = (text) => {
    location.hash = "verify";
    views.verify.check(text);
  };
  const views = { ask: new Ask(verify), diagnose: new Diagnose(), verify: new Verify(), explore: new Explore() };
  let current;
  fill(main, Object.values(views).map((view) => view.element));
  follow(Object.keys(views), (name, place) => {
    current = views[name];
    const leaving = main.contains(document.activeElement) && !current.element.contains(document.activeElement);
    for (const view of Object.values(views)) Object.assign(view.element, { hidden: view !== current, tabIndex: -1 });
    if (leaving) current.element.focus({ preventScroll: true });
    if (place) current.restore?.(place);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    current.focus();
  });
  current.focus();
}

async function start(retried = false) {
  try {
    Object.assign(about, await get("about"));
  } catch (error) {
    if (error.status === 401) askForToken(retried);
    else fill(main, failure(error, start));
    return;
  }
  const nodes = Object.values(about.types).reduce((sum, each) => sum + each, 0);
  const label = document.getElementById("graph");
  fill(label, h("b", about.graph), ` · ${count(nodes, "node")} · ${count(about.edges, "edge")}`);
  label.title = about.description;
  showViews();
}

applyTheme();
document.getElementById("theme").addEventListener("click", switchTheme);
await start();
