// Tabs, which the arrow keys move between.
import { button, fill, h } from "./dom.js";
import { failure, loading } from "./states.js";

/** `panels` maps each tab's name to a function that gives, or promises, its content. */
export function tabbed(panels, onShown) {
  const panel = h("div", { role: "tabpanel" });
  const open = async (tab) => {
    for (const each of tabs) Object.assign(each, { ariaSelected: each === tab, tabIndex: each === tab ? 0 : -1 });
    fill(panel, loading(""));
    const content = await Promise.resolve(panels[tab.textContent]()).catch((error) => failure(error));
    if (tab.ariaSelected === "true") onShown(fill(panel, content));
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
