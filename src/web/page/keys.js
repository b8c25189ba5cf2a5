// Names each key as Keyboard.java does, and sends those that have a meaning there.
import { send } from "./connection.js";
import { byId } from "./dom.js";

/** The keys that only the page has, with the button that each one presses. @type {Record<string, string>} */
const PAGE_KEYS = { "Shortcut+S": "save", "Shortcut+O": "open" };

/** The keys that have a meaning now. All others are left to the browser. @type {string[]} */
let meaningful = [];

/** @param {string[]} keys */
export function setKeys(keys) {
  meaningful = keys;
}

/** Returns a key's name without "Shift+" and "Shortcut+". A letter of another alphabet is named by its place on the keyboard. @param {KeyboardEvent} event */
function plainName({ key, code }) {
  if (/^[^ -~]$/.test(key) && code.startsWith("Key")) {
    return code.slice("Key".length);
  }
  return key === " "
    ? "Space"
    : key.length === 1
      ? key.toUpperCase()
      : key.replace("Arrow", "").replace("Page", "Page ");
}

/** Whether the element with the focus has its own use for a key. @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  const matches = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  return (
    matches("dialog *, #start *, select, textarea, [type=number], [type=text]") ||
    ((key === " " || key === "Enter") && matches("button, summary, [type=checkbox]")) ||
    (/^(Arrow|Page)/.test(key) && matches("[type=range]"))
  );
}

export function setUpKeys() {
  document.onkeydown = (event) => {
    if (event.defaultPrevented) {
      return;
    }
    const plain = plainName(event);
    // A digit or a sign may need Shift or AltGr to be typed.
    const isSign = /^[^A-Z]$/.test(plain);
    const control = (event.ctrlKey || event.metaKey) && !(isSign && event.altKey);
    const name =
      (control ? "Shortcut+" : "") +
      (isSign ? "" : (event.altKey ? "Alt+" : "") + (event.shiftKey ? "Shift+" : "")) +
      plain;
    const button = PAGE_KEYS[name];
    if (button) {
      event.preventDefault();
      // Leaving a field applies what has been typed in it.
      if (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) {
        event.target.blur();
      }
      byId(button).click();
    } else if (byId("start").hidden && meaningful.includes(name) && !belongsToFocus(event)) {
      event.preventDefault();
      send({ do: "key-down", key: name });
    }
  };
  document.onkeyup = (event) => send({ do: "key-up", key: plainName(event) });
  window.onblur = () => send({ do: "all-keys-up" });
  for (const button of byId("steering").querySelectorAll("button")) {
    button.onpointerdown = () => send({ do: "key-down", key: button.value });
    button.onpointerup = button.onpointerleave = () => send({ do: "key-up", key: button.value });
  }
  leaveControlsAfterClicks();
}

/** After a click, Space should play and the arrows should step, instead of working that control again. */
function leaveControlsAfterClicks() {
  let usesPointer = false;
  const leave = () =>
    setTimeout(() => document.activeElement instanceof HTMLButtonElement && document.activeElement.blur());
  document.addEventListener("keydown", () => (usesPointer = false));
  document.onpointerdown = () => (usesPointer = true);
  document.onchange = ({ target }) => usesPointer && target instanceof HTMLSelectElement && target.blur();
  document.onpointerup = ({ target }) => {
    const control = target instanceof Element ? target.closest("button, [type=range]") : null;
    setTimeout(() => control instanceof HTMLElement && control.blur());
  };
  // A dialog that closes gives the focus back to the button that opened it.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => usesPointer && leave());
  }
}
