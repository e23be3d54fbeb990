// Builds elements. A string is only ever text: nothing here parses HTML.

/** An element, as in h("p.faint", { title }, "words", child). Arrays are flattened. */
export function h(selector, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (key.startsWith("aria-") && value != null) element.setAttribute(key, value);
    else if (value === true) element.setAttribute(key, "");
    else if (value != null && value !== false) element.setAttribute(key, value);
  }
  return fill(element, children);
}

/**
 * Replaces an element's children, and leaves in place those that stay. If the control with the
 * focus goes, the focus passes to the one with the same data-key, or else to the element.
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const nodes = children.flat(Infinity).filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(child)));
  const staying = new Set(nodes);
  for (const child of [...element.childNodes]) if (!staying.has(child)) child.remove();
  let next = element.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else element.insertBefore(node, next);
  }
  if (focused && focused !== document.activeElement) {
    const { key } = focused.dataset;
    const twin = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!twin) element.tabIndex = -1;
    (twin || element).focus({ preventScroll: true });
  }
  return element;
}

/** For a control that takes itself away: a double click must not reach the one that moves up. */
export const singly = (onclick) => (event) => event.detail > 1 || onclick(event);

/** Scrolls to the start of an element, unless that is in the upper part of the window already. */
export function bringIntoView(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) element.scrollIntoView({ block: "start" });
}

export function button(selector, label, onclick, attributes = {}) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

export function iconButton(sign, label, onclick, attributes = {}) {
  return button(".icon", sign, onclick, { "aria-label": label, title: label, ...attributes });
}

export function select(label, options, value, onchange, attributes = {}) {
  const changed = (event) => onchange(event.target.value);
  return h("select", { "aria-label": label, onchange: changed, ...attributes },
    Object.entries(options).map(([key, words]) =>
      h("option", { value: key, selected: key === value }, words)));
}

export function table(headings, rows) {
  return h("div.scrolls", h("table",
    h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", cell)))))));
}

/** A button that opens a panel, which closes on Escape, or when a click or the focus goes elsewhere. */
export function menu(label, panel) {
  const onfocusout = ({ currentTarget, relatedTarget }) => {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) currentTarget.open = false;
  };
  return h("details.menu", { onfocusout }, h("summary", label), panel);
}

function closeMenus(but) {
  for (const open of document.querySelectorAll("details.menu[open]")) {
    if (!but?.includes(open)) open.open = false;
  }
}
document.addEventListener("click", (event) => closeMenus(event.composedPath()));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.target.closest("details.menu")?.firstChild.focus();
  closeMenus();
});

export const badge = (word, kind = word) => h("span.badge", { "data-is": kind }, word);
export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const separated = (items, between) => items.filter(Boolean).map((x, n) => [n > 0 && between, x]);
