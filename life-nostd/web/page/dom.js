// The few ways in which the script touches the document. Text is never taken as markup.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} id */
export const textOf = (id) => element(id).textContent ?? "";

/** In CSS pixels and their fractions. @param {string} id */
export const heightOf = (id) => element(id).getBoundingClientRect().height;

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => element(id).addEventListener("click", () => action());

/** @type {(target: EventTarget | null, selector: string) => boolean} */
export const isA = (target, selector) => target instanceof Element && target.matches(selector);

/** On a phone the settings are below the board, which may be out of sight. */
export const scrollToBoard = () => document.querySelector("main")?.scrollTo(0, 0);

/** Gives the console's line the keys. On a phone that would bring up a keyboard, over the board. */
export function focusLine() {
  if (!matchMedia("(pointer: coarse)").matches) element("line").focus();
}

export const TEXT_FIELD = "textarea, input[type=text]";

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  if (textOf(id) !== text) element(id).textContent = text;
}

/** @type {(id: string, isDisabled: boolean) => void} */
export const setDisabled = (id, isDisabled) => element(id).setAttribute("aria-disabled", `${isDisabled}`);

/** @type {(action: () => void, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function makeButton(action, attributes, ...children) {
  const button = make("button", attributes, ...children);
  button.addEventListener("click", () => action());
  return button;
}

/** From just before a print until just after it. */
export const isPrinting = () => document.documentElement.classList.contains("printing");
