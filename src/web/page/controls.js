// The tool bar, the sliders of the parameters, the verdict and the timeline.
import { send } from "./connection.js";
import { byId, count, find, make, markChosen, PHONE, rebuild, setSlider, setText } from "./dom.js";
import { arrange } from "./panes.js";

let scenarioNumber = 0;

/** Call this when another scenario has been opened. */
export function forgetSliders() {
  scenarioNumber++;
}

/** @param {boolean} light */
export function setTheme(light) {
  document.documentElement.dataset.theme = light ? "light" : "dark";
  arrange();
}

/** @param {Menus} menus */
export function setUpControls(menus) {
  for (const button of document.querySelectorAll("button[data-command]")) {
    const command = /** @type {Command} */ ({ do: button.getAttribute("data-command") });
    button.addEventListener("click", () => send(command));
  }
  for (const button of byId("layouts").querySelectorAll("button")) {
    button.onclick = () => send({ do: "layout", layout: button.value });
  }
  const speed = find("speed", HTMLSelectElement);
  speed.append(...menus.speeds.map(speedOption));
  speed.onchange = () => send({ do: "speed", value: Number(speed.value) });
  const show = find("show", HTMLSelectElement);
  show.onchange = () => send({ do: "show", name: show.value });
  const timeline = find("timeline", HTMLInputElement);
  timeline.oninput = () => send({ do: "seek", step: timeline.valueAsNumber });
  const plots = find("show-plots", HTMLInputElement);
  plots.onchange = () => send({ do: "plots" });
  byId("show-timings").onchange = () => send({ do: "timings" });
  const step = find("step", HTMLInputElement);
  step.onfocus = () => step.select();
  step.onchange = () => {
    if (step.value && step.reportValidity()) {
      send({ do: "seek", step: step.valueAsNumber });
      step.blur();
    }
  };
  for (const { title, overlays } of menus.overlayGroups) {
    byId("overlays").append(make("h3", {}, title), ...overlays.map(overlayBox));
  }
  byId("heading").onclick = () => byId("heading").classList.toggle("whole");
  setUpSpares();
  byId("show-notices").onclick = () => find("notices", HTMLDialogElement).showModal();
  byId("theme").onclick = () => setTheme(document.documentElement.dataset.theme !== "light");
}

/** @param {Named} overlay */
function overlayBox({ name, title }) {
  const box = make("input", { type: "checkbox", value: name });
  box.onchange = () => send({ do: "overlay", name, on: box.checked });
  return make("label", {}, box, title);
}

/** A phone has room only for the most used controls. The spare ones move into the menu. */
function setUpSpares() {
  const spares = [...document.querySelectorAll("[data-spare]")].map((spare) => ({ spare, home: new Comment() }));
  spares.forEach(({ spare, home }) => spare.before(home));
  const move = () =>
    spares.forEach(({ spare, home }) => (PHONE.matches ? byId("spares").append(spare) : home.after(spare)));
  PHONE.addEventListener("change", move);
  move();
  byId("view").onclick = ({ target }) => {
    if (target instanceof Element && target.closest("#files button, #layouts button, #history button, #save-picture")) {
      byId("view").hidePopover();
    }
  };
}

/** @param {number} speed */
function speedOption(speed) {
  return make("option", { value: String(speed) }, speed === 0 ? "max speed" : `${speed} steps/s`);
}

/** @param {Outline} outline */
export function showOutline(outline) {
  document.title = `${outline.name} – sandlab`;
  setText(byId("name"), outline.name);
  setText(byId("description"), outline.description);
  markChosen(byId("layouts"), outline.layout);
  const shows = ["materials", ...outline.values.map(({ name }) => name), ...(outline.hasHeat ? ["temperature"] : [])];
  byId("show").hidden = shows.length === 1;
  rebuild(byId("show"), shows, (names) => names.map((name) => make("option", {}, name)));
  rebuild(byId("bookmarks"), outline.bookmarks, (bookmarks) =>
    bookmarks.map(({ step, name }, index) =>
      make("button", { onclick: () => send({ do: "bookmark", index }) }, name || `Step ${count(step)}`),
    ),
  );
  // A new value does not rebuild a slider, because a range that depends on the value would shift under the pointer.
  rebuild(byId("parameters"), scenarioNumber, () => outline.parameters.map(parameterSlider));
  outline.parameters.forEach(({ value }, index) => {
    const slider = find(`parameter-${index}`, HTMLInputElement);
    slider.min = String(Math.min(Number(slider.min), value));
    slider.max = String(Math.max(Number(slider.max), value));
    setSlider(slider, value);
    find(`reading-${index}`, HTMLInputElement).valueAsNumber = value;
  });
}

/** Releasing a slider runs the world again. @param {Outline["parameters"][0]} parameter @param {number} index */
function parameterSlider({ name, min, max, step }, index) {
  const range = { min: String(min), max: String(max), step: String(step) };
  const slider = make("input", { type: "range", id: `parameter-${index}`, ...range });
  const field = make("input", { type: "number", id: `reading-${index}`, ariaLabel: name, ...range });
  slider.oninput = () => (field.value = slider.value);
  slider.onchange = () => send({ do: "parameter", name, value: slider.value, typed: false });
  field.onchange = () => send({ do: "parameter", name, value: field.value, typed: true });
  return make("label", {}, name, slider, field);
}

/** @param {number} thousandths */
function editMark(thousandths) {
  const mark = make("span", {});
  mark.style.left = `${thousandths / 10}%`;
  return mark;
}

/** @param {Status} status */
export function showControls(status) {
  const seeking = status.target > status.step;
  const play = byId("play");
  play.dataset.playing = String(status.playing || seeking);
  play.ariaLabel = status.playing || seeking ? "Pause" : "Play";
  byId("undo").ariaDisabled = String(!status.canUndo);
  byId("redo").ariaDisabled = String(!status.canRedo);
  const speed = find("speed", HTMLSelectElement);
  if (![...speed.options].some((option) => option.value === String(status.speed))) {
    speed.prepend(speedOption(status.speed));
  }
  if (document.activeElement !== speed) {
    speed.value = String(status.speed);
  }
  find("show", HTMLSelectElement).value = status.show;
  find("show-plots", HTMLInputElement).checked = status.plots;
  find("show-timings", HTMLInputElement).checked = status.timings;
  for (const box of byId("overlays").querySelectorAll("input")) {
    box.checked = status.overlays.includes(box.value);
  }
  byId("key-borders").hidden = !status.overlays.includes("borders");
  byId("key-dirty").hidden = !status.overlays.includes("dirty");

  byId("difference").hidden = !status.differs;
  byId("verdict").className = status.verdict.tone;
  setText(byId("verdict"), status.verdict.headline);
  setText(byId("detail"), seeking ? `going to step ${count(status.target)}…` : status.phase || status.verdict.detail);
  const timeline = find("timeline", HTMLInputElement);
  timeline.min = String(status.first);
  timeline.max = String(status.last);
  setSlider(timeline, status.target);
  rebuild(byId("edit-marks"), status.edits, (places) => places.map(editMark));
  if (document.activeElement !== byId("step")) {
    find("step", HTMLInputElement).value = String(status.step);
  }
  setText(byId("hash"), status.hash);
  byId("hash").title = status.hash && `The hash of step ${status.step}`;
  byId("hash-label").hidden = !status.hash;
  byId("result").hidden = status.panes.length === 1 && !status.timings && !seeking && !status.phase;
}
