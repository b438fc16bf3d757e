// Builds elements. Text only ever goes in as text, so nothing from a PGN can become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * If the focus was on a child with a `data-key`, it goes to the new child that has the same one.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && element.contains(focused) && focused.dataset.key;
  element.replaceChildren(...children.filter((child) => child !== null && child !== undefined && child !== false));
  const heir = key && element.querySelector(`[data-key="${key}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!element || (type && !(element instanceof type))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {unknown} */ (element));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', action);
  return element;
}

/**
 * Acts on the press instead of the click, for what a running search may redraw before the mouse is released.
 * @template {Element} T
 * @param {T} element
 * @param {() => void} action
 */
export function onPress(element, action) {
  element.addEventListener('mousedown', (event) => /** @type {MouseEvent} */ (event).button === 0 && action());
  // A click that counts no press comes from the keyboard.
  element.addEventListener('click', (event) => /** @type {MouseEvent} */ (event).detail === 0 && action());
  return element;
}

/** @type {typeof button} */
export const promptButton = (attributes, action, ...children) =>
  onPress(html('button', { type: 'button', ...attributes }, ...children), action);

/** @param {string} name One of the symbols in icons.svg. */
export const icon = (name) =>
  svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `icons.svg#${name}` }));

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Runs `draw` only when one of the values that it depends on has changed.
 * @param {() => unknown[]} dependencies
 * @param {() => void} draw
 */
export function whenChanged(dependencies, draw) {
  /** @type {unknown[] | null} */
  let drawn = null;
  return () => {
    const now = dependencies();
    if (drawn?.length === now.length && drawn.every((value, index) => value === now[index])) return;
    drawn = now;
    draw();
  };
}

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html('a', { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
