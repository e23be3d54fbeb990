// A view's state in the address, after the # so that it is sent to no server.

const tabs = [...document.querySelectorAll("nav a[data-view]")];
const shown = new Map();

export function addressOf(view, parameters = {}) {
  const pairs = Object.entries(parameters)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "" && value !== false);
  const query = new URLSearchParams(pairs).toString().replaceAll("%3A", ":");
  return `#${view}${query && "?"}${query}`;
}

function keep(view, hash) {
  shown.set(view, hash);
  tabs.find((tab) => tab.dataset.view === view).href = hash;
}

/** Makes the address say what a view now shows. It must be given no patient's text. */
export function remember(view, parameters, { replace = false } = {}) {
  const hash = addressOf(view, parameters);
  const inView = tabs.some((tab) => tab.dataset.view === view && tab.hasAttribute("aria-current"));
  keep(view, hash);
  if (inView && hash !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", hash);
}

/** Calls `show` now and at each change, with parameters if the view does not show them yet. */
export function follow(views, show) {
  const read = () => {
    const [asked, query] = location.hash.slice(1).split(/\?(.*)/s);
    const view = views.includes(asked) ? asked : views[0];
    const hash = `#${view}${query ? `?${query}` : ""}`;
    const changed = shown.get(view) !== hash;
    keep(view, hash);
    for (const tab of tabs) {
      if (tab.dataset.view !== view) tab.removeAttribute("aria-current");
      else {
        tab.setAttribute("aria-current", "page");
        document.title = `${tab.textContent} · kgrag`;
      }
    }
    show(view, changed && new URLSearchParams(query));
  };
  addEventListener("hashchange", read);
  read();
}
