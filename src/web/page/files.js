// Opening and sharing: the gallery, the visitor's own files, saving, and links.
import { post, send } from "./connection.js";
import { byId, find, make, showLines } from "./dom.js";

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
export function setUpFiles({ scenarios, gallery = [] }) {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header button")?.addEventListener("click", () => dialog.close());
  }
  const picker = find("picker", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    void openFiles([...(picker.files ?? [])]).then(() => (picker.value = ""));
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  document.onpaste = ({ target, clipboardData }) => {
    if (!(target instanceof Element && target.matches("dialog *, [type=number]"))) {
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
      followAddress();
    }
  };
  followAddress();
  setUpGallery(
    "gallery",
    gallery.filter((entry) => !entry.isLesson),
  );
  setUpGallery(
    "lessons",
    gallery.filter((entry) => entry.isLesson),
  );
}

/** @param {string} id @param {GalleryEntry[]} entries */
function setUpGallery(id, entries) {
  const dialog = find(id, HTMLDialogElement);
  byId(`show-${id}`).hidden = entries.length === 0;
  byId(`show-${id}`).onclick = () => dialog.showModal();
  entries.forEach(({ name, title, description, topic, picture }, index) => {
    if (id === "gallery" && topic !== entries[index - 1]?.topic) {
      byId(`${id}-entries`).append(make("h3", {}, topic));
    }
    const image = make("img", { src: `data:image/png;base64,${picture}`, alt: "" });
    const link = make("a", { href: `#open=${name}` }, image, make("span", {}, make("b", {}, title), description));
    link.onclick = () => {
      dialog.close();
      if (location.hash === link.hash && mayReplaceWork()) {
        followAddress();
      }
    };
    byId(`${id}-entries`).append(link);
  });
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "application/octet-stream" }),
  );
  make("a", { href, download: name }).click();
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
