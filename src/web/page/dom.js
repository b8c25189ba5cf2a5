// Small tools for building the page. They put text in as text, so a scenario can never add markup.

/** The screens that get the layout of a phone. phone.css has the same query. */
export const PHONE = matchMedia("(width < 760px), (height < 480px)");

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} with the id ${id}`);
  }
  return found;
}

/** @param {string} id */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[K]>>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** Leaves an unchanged text alone, so that the user can select it. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Builds the children of an element, unless they were built from equal data. Building again would lose the focus.
 * @template T
 * @param {Element} element
 * @param {T} data
 * @param {(data: T) => (Node | string)[]} build
 */
export function rebuild(element, data, build) {
  const json = JSON.stringify([data]);
  if (builtFrom.get(element) !== json) {
    builtFrom.set(element, json);
    element.replaceChildren(...build(data));
  }
}

/** Marks the one button of a group that has a value. @param {Element} group @param {string} value */
export function markChosen(group, value) {
  for (const button of group.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.value === value));
  }
}

/** Moves a slider, unless the user is dragging it. @param {HTMLInputElement} slider @param {number} value */
export function setSlider(slider, value) {
  if (!slider.matches(":active")) {
    slider.valueAsNumber = value;
  }
}

/** @param {number} rgb */
export function colorOf(rgb) {
  return "#" + rgb.toString(16).padStart(6, "0");
}

/** @param {number[]} colors are blended from left to right */
export function swatch(...colors) {
  const square = make("span", { className: "swatch" });
  square.style.background = `linear-gradient(to right, ${[...colors, ...colors.slice(-1)].map(colorOf).join(", ")})`;
  return square;
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString("en-US");
}

/** Shows a bar of messages, or hides it if there are none. @param {string} id @param {string[]} lines */
export function showLines(id, lines) {
  byId(id).hidden = lines.length === 0;
  byId(`${id}-lines`).replaceChildren(...lines.map((line) => make("p", {}, line)));
  byId(`${id}-close`).onclick = () => showLines(id, []);
}
