// The start of the page. It hands each frame from the worker to the parts that show it.
import { connect, isSupported, post, send } from "./connection.js";
import { forgetSliders, setTheme, setUpControls, showControls, showOutline } from "./controls.js";
import { byId, count, setText, showLines } from "./dom.js";
import { draftOpened, keepDraft, offerDraft } from "./drafts.js";
import { download, offerLink, openFiles, setUnsaved, setUpFiles } from "./files.js";
import { drawForm, forgetForm } from "./form.js";
import { setUpGallery, showStart, showTicks } from "./gallery.js";
import { setKeys, setUpKeys } from "./keys.js";
import { showLesson, showTask } from "./lesson.js";
import { setUpPanes, setWorldSize, showPanes, showPictures } from "./panes.js";
import { setUpSide, showFirstTab, showPalette, showSide, showTab } from "./side.js";

const NOTICE_MILLIS = 6000;
const TOO_OLD =
  "This browser is too old for sandlab. Please use at least Chrome or Edge 137, Firefox 131 or Safari 18.4.";
const FORBIDDEN =
  "This site's security policy (Content-Security-Policy) does not let sandlab run, because it forbids 'unsafe-eval'. Download this page, and open it from the file.";

/** @type {Menus | undefined} */
let knownMenus;
let noticeTimer = 0;
/** @type {string | undefined} */
let closedAdvice;

/** Advice that has been closed does not come back, until another file is opened. @param {Status["advice"]} advice */
function showAdvice(advice) {
  byId("advice").hidden = !advice || advice.text === closedAdvice;
  setText(byId("advice-text"), advice?.text ?? "");
  const [step] = advice?.steps ?? [];
  byId("advice-go").hidden = step === undefined;
  setText(byId("advice-go"), `Go to step ${count(step ?? 0)}`);
  byId("advice-go").onclick = () => send({ do: "seek", step: step ?? 0 });
  byId("advice-close").onclick = () => {
    closedAdvice = advice?.text;
    showAdvice(advice);
  };
}

/** @param {string} notice */
function showNotice(notice) {
  setText(byId("notice"), notice);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText(byId("notice"), ""), NOTICE_MILLIS);
}

/** @param {Update} update */
function apply({ menus, opened, outline, rules, tab, status, problems, warnings, notice, file, link, pasted }) {
  if (menus) {
    knownMenus = menus;
    byId("cover").hidden = true;
    byId("player").hidden = false;
    [setUpControls, setUpPanes, setUpSide, setUpKeys].forEach((setUp) => setUp(menus));
    offerDraft();
  }
  if (opened) {
    showStart(false);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    forgetSliders();
    closedAdvice = undefined;
  }
  if (opened === "draft") {
    draftOpened();
  }
  if (opened && opened !== "address") {
    history.replaceState(null, "", "#"); // The address no longer names what is open.
  }
  if (problems?.length) {
    forgetForm();
  }
  if (rules) {
    drawForm(byId("rules"), rules);
  }
  if (tab) {
    showTab(tab);
  }
  if (status && (opened || menus)) {
    showFirstTab(status);
  }
  if (outline) {
    [showOutline, showPalette, setWorldSize].forEach((show) => show(outline));
    byId("save-pattern").hidden = !outline.isPattern;
  }
  if (status && knownMenus) {
    showControls(status);
    showAdvice(status.advice);
    showLesson(status.lesson);
    showTask(status.task);
    showSide(status, knownMenus);
    showPanes(status, knownMenus);
    showTicks(status.finished);
    setUnsaved(status.unsaved);
    setKeys(status.keys);
    byId("steering").hidden = !status.hasPlayer;
  }
  if (problems) {
    showLines("problems", problems);
  }
  if (warnings) {
    showLines("warnings", warnings);
  }
  if (notice) {
    showNotice(notice);
  }
  if (file) {
    download(file);
  }
  if (pasted) {
    void openFiles([new File([pasted], "Pasted pattern.json")]);
  }
  if (link) {
    void offerLink(link);
  }
}

/** Says why the player has stopped, or could not start. @param {string} reason */
function explainFailure(reason) {
  if (/CSP|Content.Security.Policy/i.test(reason)) {
    return FORBIDDEN;
  } else if (reason.startsWith("CompileError")) {
    return TOO_OLD;
  }
  const cause = /memory|alloc/i.test(reason) ? "has run out of memory" : "has stopped";
  return `sandlab ${cause}. Reload the page: it will offer the draft of any unsaved work. The error: ${reason}`;
}

/** @param {ToPage} message */
function onMessage(message) {
  if (message.kind === "draft") {
    keepDraft(message.text);
    return;
  } else if (message.kind === "failed") {
    setText(byId("cover"), explainFailure(message.reason));
    byId("cover").hidden = false;
    byId("player").hidden = true;
    return;
  }
  requestAnimationFrame(() => post({ kind: "shown" }));
  apply(message.update);
  showPictures(message.pictures);
}

if (isSupported()) {
  setText(byId("cover"), "Starting sandlab…");
  connect(onMessage);
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  prefersLight.onchange = () => setTheme(prefersLight.matches);
  setTheme(prefersLight.matches);
  const data = /** @type {PageData} */ (JSON.parse(byId("data").textContent));
  setUpFiles(data);
  setUpGallery(data);
} else {
  setText(byId("cover"), TOO_OLD);
}
