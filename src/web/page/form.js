// Draws a form that Form.java has described, and reports each use of a control.
import { send } from "./connection.js";
import { make } from "./dom.js";
import { paintCell, picture } from "./pictures.js";

/** What each element of a form was built from. @type {WeakMap<Element, string>} */
let drawnFrom = new WeakMap();

/** Makes the next drawing replace what the user has typed, because that was refused. */
export function forgetForm() {
  drawnFrom = new WeakMap();
}

/** Replaces only what has changed, so that typed text, a tap that is under way and the scrolling all stay. @param {Element} box @param {FormPart[]} parts */
export function drawForm(box, parts) {
  const focused = box.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const editor = box.querySelector(".palette");
  updateChildren(box, parts);
  // A rule that has just been opened comes into view.
  if (box.querySelector(".palette") !== editor) {
    box.querySelector(".rule:has(.palette)")?.scrollIntoView({ block: "start" });
  }
  if (focused && !box.contains(document.activeElement)) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** @param {Element} box @param {FormPart[]} parts */
function updateChildren(box, parts) {
  parts.forEach((part, index) => {
    const source = JSON.stringify(part.kind === "group" ? { ...part, parts: [] } : part);
    let element = box.children[index];
    if (!element || drawnFrom.get(element) !== source) {
      const old = element;
      element = elementOf(part);
      drawnFrom.set(element, source);
      box.insertBefore(element, old ?? null);
      old?.remove();
    }
    if (part.kind === "group") {
      updateChildren(element, part.parts);
    }
  });
  [...box.children].slice(parts.length).forEach((element) => element.remove());
}

/** @param {string} id @param {unknown} value */
function useControl(id, value = "") {
  send({ do: "control", id, value: String(value) });
}

/** @param {FormPart} part @returns {HTMLElement} */
function elementOf(part) {
  switch (part.kind) {
    case "group":
      return groupBox(part.style, part.rule);
    case "text":
      return make("p", { className: part.style }, part.label);
    case "picture": {
      const { id } = part;
      return picture(
        part.rows,
        part.ring,
        id ? (place) => make("button", { id: `${id}-${place}`, onclick: () => useControl(id, place) }) : undefined,
      );
    }
    case "button": {
      const swatches = part.cell ? [paintCell(make("span"), part.cell)] : [];
      return make(
        "button",
        { id: part.id, ariaPressed: part.value || null, onclick: () => useControl(part.id) },
        ...swatches,
        part.label,
      );
    }
    default:
      return make("label", {}, make("span", {}, part.label), inputOf(part));
  }
}

/** Pointing at the box of a rule lights up where that rule matches. @param {string} className @param {[number, number]} [place] */
function groupBox(className, place) {
  const box = make("div", { className });
  if (place) {
    for (const type of ["pointerenter", "focusin"]) {
      box.addEventListener(type, () => send({ do: "point-at-rule", stage: place[0], rule: place[1] }));
    }
    for (const type of ["pointerleave", "focusout"]) {
      box.addEventListener(type, () => send({ do: "point-at-rule", stage: -1, rule: -1 }));
    }
  }
  return box;
}

/** @param {FormControl} control */
function inputOf({ kind, id, value, placeholder = "", choices = [] }) {
  if (kind === "choice") {
    const select = make(
      "select",
      { id },
      ...choices.map((choice) => make("option", { value: choice, selected: choice === value }, choice)),
    );
    select.onchange = () => useControl(id, select.value);
    return select;
  }
  if (kind === "formula") {
    // A formula may be long, so it wraps. Enter ends it, as in any other field.
    const area = make("textarea", { id, value, placeholder, spellcheck: false, autocapitalize: "off" });
    area.onchange = () => useControl(id, area.value);
    area.onkeydown = (event) => {
      if (event.key === "Enter") {
        event.preventDefault();
        area.blur();
      }
    };
    return area;
  }
  const type = kind === "check" ? "checkbox" : kind === "color" ? "color" : "text";
  const input = make("input", {
    id,
    type,
    value,
    placeholder,
    checked: value === "true",
    spellcheck: false,
    autocapitalize: "off",
  });
  input.onchange = () => useControl(id, kind === "check" ? input.checked : input.value);
  // Enter in a field also presses the button that stands beside it.
  input.onkeyup = ({ key }) => {
    const beside = input.closest(".row > label")?.nextElementSibling;
    if (key === "Enter" && beside instanceof HTMLButtonElement) {
      beside.click();
    }
  };
  return input;
}
