// The keyboard shortcuts, and the keys and buttons that steer a player.
import { send } from "./connection.js";
import { byId } from "./dom.js";

/** The button that each key presses. @type {Record<string, string>} */
const BUTTONS = {
  " ": "play",
  ArrowRight: "step-forward",
  "Shift+ArrowRight": "step-phase",
  ArrowLeft: "step-back",
  R: "restart",
  PageDown: "lesson-next",
  PageUp: "lesson-back",
  "+": "zoom-in",
  "Shift++": "zoom-in",
  "-": "zoom-out",
  0: "fit",
  "Ctrl+Z": "undo",
  "Ctrl+Y": "redo",
  "Ctrl+S": "save",
  "Ctrl+O": "open",
};
/** @type {Record<string, "left" | "right" | "jump">} */
const STEERING = { KeyA: "left", KeyD: "right", KeyW: "jump" };

const held = { left: false, right: false, jump: false };

/** @param {"left" | "right" | "jump" | undefined} direction @param {boolean} isDown */
function steer(direction, isDown) {
  if (direction && held[direction] !== isDown) {
    held[direction] = isDown;
    send({ do: "steer", ...held });
  }
}

/** Whether the element with the focus has its own use for a key. @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  const matches = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  return (
    matches("dialog *, select") ||
    (key === " " && matches("button, [type=checkbox]")) ||
    (/^(Arrow|Page)/.test(key) && matches("[type=range]"))
  );
}

/** @param {Menus} menus */
export function setUpKeys(menus) {
  document.onkeydown = (event) => {
    if (event.defaultPrevented || event.altKey || belongsToFocus(event)) {
      return;
    }
    const control = event.ctrlKey || event.metaKey;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const name = (control ? "Ctrl+" : "") + (event.shiftKey ? "Shift+" : "") + key;
    const button = BUTTONS[name];
    const tool = menus.tools.find((candidate) => candidate.key === name);
    if (button) {
      event.preventDefault();
      byId(button).click();
    } else if (name === "Ctrl+ArrowRight") {
      send({ do: "cell" });
    } else if (/^(Shift\+)?[1-9]$/.test(name)) {
      byId("materials").querySelectorAll("button")[Number(key) - 1]?.click();
    } else if (tool) {
      send({ do: "tool", tool: tool.name });
    } else if (!control) {
      steer(STEERING[event.code], true);
    }
  };
  document.onkeyup = (event) => steer(STEERING[event.code], false);
  // No event arrives for a key that is released while another window has the focus.
  window.onblur = () => Object.values(STEERING).forEach((direction) => steer(direction, false));
  for (const direction of Object.values(STEERING)) {
    const button = byId(`steer-${direction}`);
    button.onpointerdown = () => steer(direction, true);
    button.onpointerup = button.onpointerleave = () => steer(direction, false);
  }
  // After a click, Space should play and the arrows should step, instead of working that control again.
  let usesPointer = false;
  document.addEventListener("keydown", () => (usesPointer = false));
  document.onpointerdown = () => (usesPointer = true);
  document.onchange = ({ target }) => usesPointer && target instanceof HTMLSelectElement && target.blur();
  document.onpointerup = ({ target }) => {
    const control = target instanceof Element ? target.closest("button, [type=range]") : null;
    setTimeout(() => control instanceof HTMLElement && control.blur());
  };
}
