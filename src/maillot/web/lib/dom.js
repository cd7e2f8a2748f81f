/** Builds elements. Strings only ever become text, so a name can never turn into markup. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */

/**
 * @typedef {{[K in keyof HTMLElementEventMap as `on${K}`]?: (event: HTMLElementEventMap[K]) => unknown}} Listeners
 * @typedef {Listeners & {style?: Record<string, string | number>, [name: string]: unknown}} Attributes
 */

/** Attributes that only give a default, where callers mean the live state. */
const LIVE = new Set(["value", "checked", "selected"]);

/**
 * An HTML element. `onclick` and its kin add listeners, `class` may be a list with falsy gaps, and `style`
 * is an object. Null, undefined and false leave an attribute out, except that `aria-*` says "false".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  // Children first: a <select> takes its value only once it has options.
  fill(element, ...children);
  return setAttributes(element, attributes ?? {});
}

/**
 * An SVG element, built like `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, ...children);
  return setAttributes(element, attributes ?? {});
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(4));
  const shown = leaves.filter((leaf) => leaf !== null && leaf !== undefined && leaf !== false);
  element.replaceChildren(...shown.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * Like `fill`, but focus stays on the control with the same `data-key` (or id) as the one that had it.
 * @param {Element} element
 * @param {...Child} children
 */
export function refill(element, ...children) {
  const active = document.activeElement;
  const key = active && element.contains(active) ? active.getAttribute("data-key") || active.id : "";
  fill(element, ...children);
  if (!key) return;
  const heir = element.querySelector(`[data-key="${CSS.escape(key)}"], #${CSS.escape(key)}`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      // Through the CSSOM, which the content security policy allows.
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (LIVE.has(name)) {
      Reflect.set(element, name, value);
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter((part) => part || part === 0).join(" "));
    } else {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  return element;
}

let lastId = 0;

/** An id that no other element has. @param {string} prefix */
export function uniqueId(prefix) {
  lastId += 1;
  return `${prefix}-${lastId}`;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Loads a style sheet once. A module calls it at its top, without `await`: WebKit breaks on a module that
 * is imported again while it waits. The frame shows no page before `stylesLoaded`.
 * @param {string} href
 */
export function loadStyles(href) {
  const loading =
    sheets.get(href) ??
    new Promise((settle) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: settle, onerror: settle }));
    });
  sheets.set(href, loading);
  return loading;
}

/** Settles once every style sheet asked for so far has come. */
export const stylesLoaded = () => Promise.all(sheets.values());
