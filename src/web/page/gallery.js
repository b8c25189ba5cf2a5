// The ways to something new: the first screen, the gallery with its search, the course, and a blank world.
import { send } from "./connection.js";
import { byId, find, make, setText } from "./dom.js";
import { mayReplaceWork, openShipped } from "./files.js";

const FINISHED_KEY = "sandlab finished lessons";

/** The side of a new world's cells in pixels, as the dialog suggests it. */
const NEW_CELL_PIXELS = 4;

let storedTicks = "";

/** @param {boolean} shown */
export function showStart(shown) {
  byId("start").hidden = !shown;
  if (shown) {
    send({ do: "pause" });
  }
}

/** Returns the size that the pane has if a world has no plots, no sliders and no lesson. */
function roomToPlay() {
  byId("player").classList.add("measuring");
  const { clientWidth: width, clientHeight: height } = byId("stage");
  byId("player").classList.remove("measuring");
  return { width, height };
}

/** @param {PageData} data */
export function setUpGallery({ gallery = [], ways = [], greeting = "" }) {
  const imageOf = (/** @type {string} */ name) =>
    make("img", { src: `data:image/png;base64,${gallery.find((entry) => entry.name === name)?.picture}`, alt: "" });
  setText(byId("greeting"), greeting);
  for (const { name, title, help, picture } of ways) {
    const onclick = () => mayReplaceWork() && send({ do: "start", way: name, ...roomToPlay() });
    byId("ways").append(
      make("button", { value: name, onclick }, imageOf(picture), make("span", {}, make("b", {}, title), help)),
    );
  }
  for (const { name, title, description, topic, words, isLesson } of gallery) {
    const link = make(
      "a",
      { href: `#open=${name}` },
      imageOf(name),
      make("span", {}, make("b", {}, title), description),
    );
    Object.assign(link.dataset, { name, topic, words });
    link.onclick = (event) => {
      event.preventDefault();
      link.closest("dialog")?.close();
      openShipped(name);
    };
    if (!isLesson && find("topic", HTMLSelectElement).lastChild?.textContent !== topic) {
      byId("topic").append(make("option", {}, topic));
      byId("gallery-entries").append(make("h3", {}, topic));
    }
    byId(isLesson ? "lessons-entries" : "gallery-entries").append(link);
  }
  for (const [button, dialog] of Object.entries({
    "show-gallery": "gallery",
    "start-gallery": "gallery",
    "show-lessons": "lessons",
  })) {
    byId(button).hidden = gallery.length === 0;
    byId(button).onclick = () => find(dialog, HTMLDialogElement).showModal();
  }
  byId("search").oninput = byId("topic").onchange = filterGallery;
  byId("home").hidden = ways.length === 0;
  byId("home").onclick = () => {
    byId("start-back").hidden = false;
    showStart(true);
  };
  byId("start-back").onclick = () => showStart(false);
  byId("start-open").onclick = () => byId("open").click();
  setUpNewWorld();
  showStart(ways.length > 0 && !location.hash);
  send({ do: "tick", names: readTicks() });
}

function filterGallery() {
  const wanted = find("search", HTMLInputElement).value.toLowerCase().split(/\s+/);
  const topic = find("topic", HTMLSelectElement).value;
  const links = [...byId("gallery-entries").querySelectorAll("a")];
  for (const link of links) {
    link.hidden =
      (topic !== "" && topic !== link.dataset.topic) || !wanted.every((word) => link.dataset.words?.includes(word));
  }
  for (const heading of byId("gallery-entries").querySelectorAll("h3")) {
    heading.hidden = links.every((link) => link.hidden || link.dataset.topic !== heading.textContent);
  }
}

function setUpNewWorld() {
  const field = (/** @type {string} */ name) => find(`new-${name}`, HTMLInputElement);
  byId("new").onclick = () => {
    const room = roomToPlay();
    field("width").valueAsNumber = Math.floor(room.width / NEW_CELL_PIXELS) - 3;
    field("height").valueAsNumber = Math.floor(room.height / NEW_CELL_PIXELS) - 3;
    find("new-world", HTMLDialogElement).showModal();
  };
  byId("new-form").onsubmit = () => {
    if (mayReplaceWork()) {
      send({ do: "new-world", name: field("name").value, width: field("width").value, height: field("height").value });
    }
  };
}

/** A page that may not store anything remembers no ticks. */
function readTicks() {
  try {
    return localStorage.getItem(FINISHED_KEY) ?? "";
  } catch {
    return "";
  }
}

/** Shows and stores the ticks. Those that another tab has stored meanwhile are kept. @param {string[]} finished */
export function showTicks(finished) {
  if (finished.join(" ") === storedTicks) {
    return;
  }
  storedTicks = finished.join(" ");
  for (const link of byId("lessons-entries").querySelectorAll("a")) {
    link.classList.toggle("finished", finished.includes(link.dataset.name ?? ""));
  }
  try {
    localStorage.setItem(FINISHED_KEY, [...new Set([...readTicks().split(" "), ...finished])].join(" ").trim());
  } catch {
    // The ticks then last only for this visit.
  }
}
