// A view's state in the address, after the # so that it is sent to no server.
// What must stay out of the address is `kept` in memory, for as long as the page is open.

const tabs = [...document.querySelectorAll("nav a[data-view]")];
// By view: the { hash, kept } that it shows.
const shown = new Map();
// What is kept for each step in the browser's history. A step holds only its number, since the
// browser writes it to disk.
const steps = [];

export function addressOf(view, parameters = {}) {
  const pairs = Object.entries(parameters)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "" && value !== false);
  const query = new URLSearchParams(pairs).toString().replaceAll("%3A", ":");
  return `#${view}${query && "?"}${query}`;
}

const tabOf = (view) => tabs.find((tab) => tab.dataset.view === view);

function keep(view, place) {
  shown.set(view, place);
  tabOf(view).href = place.hash;
}

function record({ hash, kept }, method) {
  history[method]({ load: performance.timeOrigin, step: steps.push(kept) - 1 }, "", hash);
}

/** Makes the address say what a view now shows. No patient's text may be among the parameters. */
export function remember(view, parameters, { replace = false, kept } = {}) {
  const [before, place] = [shown.get(view), { hash: addressOf(view, parameters), kept }];
  keep(view, place);
  const changed = before?.hash !== place.hash || before.kept !== kept;
  if (changed && tabOf(view).hasAttribute("aria-current")) record(place, replace ? "replaceState" : "pushState");
}

/**
 * Calls `show` now and at each change, with a view's name. If the view does not show the place yet,
 * it also gets { parameters, kept, revisited }, the last for a step back or forward.
 */
export function follow(views, show) {
  const read = () => {
    const [asked, query] = location.hash.slice(1).split(/\?(.*)/s);
    const view = views.includes(asked) ? asked : views[0];
    const hash = `#${view}${query ? `?${query}` : ""}`;
    const revisited = history.state !== null;
    const kept = history.state?.load === performance.timeOrigin ? steps[history.state.step] : undefined;
    const changed = shown.get(view)?.hash !== hash || (revisited && shown.get(view).kept !== kept);
    if (changed) keep(view, { hash, kept });
    if (!revisited) record(shown.get(view), "replaceState");
    for (const tab of tabs) tab.removeAttribute("aria-current");
    tabOf(view).setAttribute("aria-current", "page");
    document.title = `${tabOf(view).textContent} · kgrag`;
    show(view, changed && { parameters: new URLSearchParams(query), kept, revisited });
  };
  addEventListener("popstate", read);
  read();
}
