// The side panel, with its tabs Paint, Why? and Rules.
import { send } from "./connection.js";
import { byId, find, make, markChosen, PHONE, rebuild, setSlider, setText, swatch } from "./dom.js";
import { picture } from "./pictures.js";

let lastSelected = "";

/** On a phone, "plots" is a tab too, and "" folds the panel away. @param {string} name */
export function showTab(name) {
  const shown = PHONE.matches || ["why", "rules"].includes(name) ? name : "paint";
  markChosen(byId("tabs"), shown);
  byId("player").dataset.tab = shown;
  for (const id of ["paint", "why", "rules"]) {
    byId(id).hidden = id !== shown;
  }
}

/** A phone shows the tab that a newly opened scenario needs. A lesson needs the room instead. @param {Status} status */
export function showFirstTab(status) {
  if (PHONE.matches || status.invitation) {
    showTab(status.lesson ? "" : status.timings && status.plots ? "plots" : "paint");
  }
}

/** @param {Menus} menus */
export function setUpSide(menus) {
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.onclick = () => {
      showTab(PHONE.matches && tab.ariaPressed === "true" ? "" : tab.value);
      if (tab.value === "plots" && byId("plots").hidden) {
        send({ do: "plots" });
      }
    };
  }
  showTab("paint");
  PHONE.addEventListener("change", () => showTab(byId("player").dataset.tab ?? ""));
  byId("why-brief").onclick = () => showTab("why");
  const toolButtons = menus.tools.map(({ name, title, help, key }) =>
    make("button", { value: name, title: `${help} (${key})`, onclick: () => send({ do: "tool", tool: name }) }, title),
  );
  byId("tools").replaceChildren(...toolButtons);
  const size = find("size", HTMLInputElement);
  size.max = String(menus.maxSize);
  size.oninput = () => send({ do: "size", value: size.valueAsNumber });
  const amount = find("amount", HTMLInputElement);
  amount.oninput = () => amount.value && send({ do: "amount", text: amount.value });
  const follow = find("follow", HTMLInputElement);
  follow.onchange = () => send({ do: "follow-grain" });
}

/** @param {Outline} outline */
export function showPalette(outline) {
  rebuild(byId("materials"), outline.materials, (materials) =>
    materials.map(({ name, color }) =>
      make("button", { value: name, onclick: () => send({ do: "material", name }) }, swatch(color), name),
    ),
  );
  rebuild(byId("values"), outline.values, (values) =>
    values.map(({ name, colors }) =>
      make("button", { value: name, onclick: () => send({ do: "value", name }) }, swatch(...colors), name),
    ),
  );
  for (const tool of byId("tools").querySelectorAll("button")) {
    const needsHeat = ["heat", "cool"].includes(tool.value) || (tool.value === "ruler" && outline.values.length === 0);
    tool.hidden = needsHeat && !outline.hasHeat;
  }
}

/** @param {Status} status @param {Menus} menus */
export function showSide(status, menus) {
  markChosen(byId("tools"), status.tool);
  markChosen(byId("materials"), status.value ? "" : status.material);
  markChosen(byId("values"), status.value);
  byId("amount-row").hidden = !status.value;
  setText(byId("amount-title"), `Set ${status.value} to`);
  if (document.activeElement !== byId("amount")) {
    find("amount", HTMLInputElement).valueAsNumber = status.amount;
  }
  setText(byId("tool-help"), menus.tools.find((tool) => tool.name === status.tool)?.help ?? "");
  setSlider(find("size", HTMLInputElement), status.size);
  setText(byId("size-reading"), String(status.size));
  showWhy(status.why, Boolean(status.lesson));
}

/** @param {Why} why @param {boolean} isLesson */
function showWhy(why, isLesson) {
  if (why.selected && why.selected !== lastSelected && !(isLesson && PHONE.matches)) {
    showTab("why");
  }
  lastSelected = why.selected;
  setText(byId("why-headline"), why.headline);
  // On a phone, a lesson leaves room only for the first sentence.
  setText(byId("why-brief"), why.headline);
  byId("why-brief").hidden = !why.details;
  find("follow", HTMLInputElement).checked = why.follows;
  rebuild(byId("why-details"), why.details, (details) =>
    details
      ? [
          beforeAndAfter(details.before, details.after, [2, 2], [2, 2]),
          ...details.rules.flatMap(({ title, before, after }) => [
            make("h3", {}, title),
            beforeAndAfter(before, after),
          ]),
          ...details.sections.map(({ title, sentences, folded }) =>
            make(
              "details",
              { open: !folded },
              make("summary", {}, title),
              ...sentences.map((sentence) => make("p", {}, sentence)),
            ),
          ),
        ]
      : [],
  );
}

/** @param {Picture} before @param {Picture} after @param {number[]} [ringBefore] @param {number[]} [ringAfter] */
function beforeAndAfter(before, after, ringBefore, ringAfter) {
  return make("div", { className: "pictures" }, picture(before, ringBefore), "→", picture(after, ringAfter));
}
