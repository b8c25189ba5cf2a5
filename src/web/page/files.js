// Opening and sharing: the gallery, the visitor's own files, saving, and links.
import { post, send } from "./connection.js";
import { byId, find, make, showLines } from "./dom.js";
import { deviceScale } from "./panes.js";

const NAMES_SCENARIO = /\b(open|scenario)=/;

/** The desktop's limit for a scenario file. */
const MAX_FILE_BYTES = 64 << 20;

let unsaved = false;

/** @param {boolean} hasUnsavedEdits */
export function setUnsaved(hasUnsavedEdits) {
  unsaved = hasUnsavedEdits;
}

export function mayReplaceWork() {
  return !unsaved || confirm("Your edits are not saved. Open another scenario anyway?");
}

function followAddress() {
  send({ do: "address", fragment: location.hash.slice(1) });
}

/** The files are read here, because in WebKit a worker cannot read them. @param {File[]} chosen */
export async function openFiles(chosen) {
  const files = [];
  for (const file of chosen) {
    try {
      // One byte more than the limit is enough for the reader to refuse the file.
      files.push({ name: file.name, bytes: new Int8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()) });
    } catch {
      showLines("problems", [`${file.name}: this cannot be read. If it is a folder, choose the files that are in it`]);
      return;
    }
  }
  if (files.length > 0 && mayReplaceWork()) {
    post({ kind: "files", files });
  }
}

/** @param {PageData} data */
export function setUpFiles({ scenarios }) {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header button")?.addEventListener("click", () => dialog.close());
  }
  const picker = find("picker", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  byId("save-picture").onclick = savePicture;
  picker.onchange = () => {
    void openFiles([...(picker.files ?? [])]).then(() => (picker.value = ""));
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  document.onpaste = ({ target, clipboardData }) => {
    if (!(target instanceof Element && target.matches("dialog *, textarea, [type=number], [type=text]"))) {
      send({ do: "paste", text: clipboardData?.getData("text/plain") ?? "" });
    }
  };
  window.onbeforeunload = (event) => {
    if (unsaved) {
      event.preventDefault();
    }
  };
  window.onhashchange = ({ oldURL }) => {
    const returnsToStart = !location.hash && NAMES_SCENARIO.test(new URL(oldURL).hash);
    if ((returnsToStart || NAMES_SCENARIO.test(location.hash)) && !mayReplaceWork()) {
      history.replaceState(null, "", oldURL);
    } else if (returnsToStart) {
      send({ do: "address", fragment: `open=${scenarios[0]?.name}` });
    } else {
      byId("start").hidden = true;
      followAddress();
    }
  };
  followAddress();
}

/** Opens a scenario of the gallery. The address names it, so that the browser's Back button returns. @param {string} name */
export function openShipped(name) {
  if (location.hash !== `#open=${name}`) {
    location.hash = `open=${name}`;
  } else if (mayReplaceWork()) {
    followAddress();
  }
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  downloadBlob(
    name,
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "application/octet-stream" }),
  );
}

/** @param {string} name @param {Blob} blob */
function downloadBlob(name, blob) {
  make("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** Saves the panes as they are on screen, side by side. */
function savePicture() {
  const panes = [...byId("panes").querySelectorAll("canvas")];
  const width = Math.round((panes[0]?.clientWidth ?? 1) * deviceScale());
  const height = Math.round((panes[0]?.clientHeight ?? 1) * deviceScale());
  const sheet = make("canvas", { width: width * panes.length, height });
  panes.forEach((pane, index) => sheet.getContext("2d")?.drawImage(pane, index * width, 0, width, height));
  const name = `${byId("name").textContent || "sandlab"} at step ${find("step", HTMLInputElement).value}.png`;
  sheet.toBlob((blob) => blob && downloadBlob(name, blob));
}

/** Shows the link too, because a browser may refuse to copy it. @param {string} fragment */
export async function offerLink(fragment) {
  const field = find("link-text", HTMLInputElement);
  field.value = `${location.href.split("#")[0]}#${fragment}`;
  byId("link-local").hidden = location.protocol !== "file:";
  find("link", HTMLDialogElement).showModal();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId("link-state").textContent = "The link is copied.";
  } catch {
    byId("link-state").textContent = "Copy this link.";
  }
}
