// The panes and the plots: their canvases, their headers, and their sizes.
import { send } from "./connection.js";
import { byId, colorOf, find, make, rebuild, setText } from "./dom.js";
import { listenToCursorKeys, listenToPlot, listenToPointers } from "./pointer.js";

/** Drawing more pixels than this for each logical pixel costs a phone much time, and shows nothing more. */
const MAX_DEVICE_SCALE = 2;
const USUAL_FONT_SIZE = 14;
const PANE_HEADER_HEIGHT = 32;

const resizing = new ResizeObserver(arrange);
let worldSize = { width: 1, height: 1 };

export function deviceScale() {
  return Math.min(MAX_DEVICE_SCALE, devicePixelRatio);
}

/** Gives the panes as many columns as makes the worlds largest. Then tells the worker the sizes and the theme. */
export function arrange() {
  const grid = byId("panes");
  const panes = grid.children.length;
  const scaleWith = (/** @type {number} */ columns) =>
    Math.min(
      grid.clientWidth / columns / worldSize.width,
      ((grid.clientHeight * columns) / panes - PANE_HEADER_HEIGHT) / worldSize.height,
    );
  const choices = [panes, 2, 1].filter((columns) => panes % columns === 0);
  grid.style.setProperty("--columns", String(choices.sort((a, b) => scaleWith(b) - scaleWith(a))[0]));
  send({
    do: "arrange",
    canvases: [...document.querySelectorAll("canvas")]
      .filter((canvas) => canvas.clientWidth > 0 && canvas.clientHeight > 0)
      .map((canvas) => ({ name: canvas.id, width: canvas.clientWidth, height: canvas.clientHeight })),
    deviceScale: deviceScale(),
    textScale: parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE,
    light: document.documentElement.dataset.theme === "light",
  });
}

export function setUpPanes() {
  byId("step-time-holder").append(newPlot("step-time", "A plot of the time per step"));
  byId("third-holder").append(newPlot("third", "The chosen plot"));
  const choice = find("plot-choice", HTMLSelectElement);
  choice.onchange = () => send({ do: "plot", name: choice.value });
  for (const button of byId("plots").querySelectorAll("button")) {
    button.onclick = () => send({ do: "enlarge", name: button.value });
  }
  for (const id of ["panes", "step-time", "chunk-work", "third"]) {
    resizing.observe(byId(id));
  }
}

/** @param {Outline} outline */
export function setWorldSize({ width, height, plots }) {
  worldSize = { width, height };
  rebuild(byId("plot-choice"), plots, (all) => all.map(({ name, title }) => make("option", { value: name }, title)));
  arrange();
}

/** @param {Status} status @param {Menus} menus */
export function showPanes(status, menus) {
  const grid = byId("panes");
  if (grid.children.length !== status.panes.length) {
    grid.replaceChildren(...status.panes.map((pane, index) => newPane(index, pane.color, menus.modes)));
    const plots = status.panes.map((_, index) =>
      newPlot(`chunk-work-${index}`, "A plot of the cells visited in each chunk"),
    );
    byId("chunk-work").replaceChildren(...plots.map((plot) => make("div", { className: "holder" }, plot)));

    arrange();
  }
  grid.dataset.tool = status.tool;
  status.panes.forEach((pane, index) => {
    setText(byId(`name-${index}`), pane.name);
    setText(byId(`time-${index}`), pane.time);
    const modes = /** @type {HTMLSelectElement} */ (byId(`mode-${index}`));
    if (document.activeElement !== modes) {
      modes.value = pane.mode;
    }
  });
  byId("plots").hidden = !status.plots;
  for (const figure of byId("plots").querySelectorAll("figure")) {
    const { place } = figure.dataset;
    figure.hidden = status.large === "none" ? place !== "third" && !status.timings : place !== status.large;
  }
  if (document.activeElement !== byId("plot-choice")) {
    find("plot-choice", HTMLSelectElement).value = status.plot;
  }
  const { classList } = byId("player");
  classList.toggle("timings", status.timings);
  classList.toggle("several", status.panes.length > 1);
  classList.toggle("large-plot", status.large !== "none");
  setText(byId("invitation"), status.invitation);
}

/** @param {Map<string, ImageBitmap>} pictures */
export function showPictures(pictures) {
  for (const [name, picture] of pictures) {
    const canvas = document.getElementById(name);
    if (canvas instanceof HTMLCanvasElement) {
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    }
    picture.close();
  }
}

/** @param {number} pane @param {number} color @param {string[]} modes */
function newPane(pane, color, modes) {
  const letter = String.fromCharCode("A".charCodeAt(0) + pane);
  const badge = make("span", { className: "badge" }, letter);
  badge.style.background = colorOf(color);
  const choice = make("select", { id: `mode-${pane}`, ariaLabel: `Mode of pane ${letter}` });
  choice.append(...modes.map((mode) => make("option", {}, mode)));
  choice.onchange = () => send({ do: "mode", pane, mode: choice.value });
  const ariaLabel = `World of pane ${letter}. The arrow keys move a cursor, and Enter uses the tool.`;
  const canvas = make("canvas", { id: `world-${pane}`, tabIndex: 0, role: "application", ariaLabel });
  listenToPointers(canvas, pane);
  listenToCursorKeys(canvas, pane);
  const header = make(
    "header",
    {},
    badge,
    make("b", { id: `name-${pane}` }),
    make("span", { id: `time-${pane}`, className: "time" }),
    choice,
  );
  return make("section", { className: "pane" }, header, make("div", { className: "holder" }, canvas));
}

/** @param {string} id @param {string} ariaLabel */
function newPlot(id, ariaLabel) {
  const canvas = make("canvas", { id, role: "img", ariaLabel });
  listenToPlot(canvas);
  return canvas;
}
