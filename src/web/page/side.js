// The side panel, with its tabs Paint, Why? and Rules.
import { send } from "./connection.js";
import { byId, colorOf, find, make, markChosen, rebuild, setSlider, setText, swatch } from "./dom.js";

const MAX_STRIPES = 4;

let lastSelected = "";

/** @param {string} name */
function showTab(name) {
  markChosen(byId("tabs"), name);
  for (const tab of byId("tabs").querySelectorAll("button")) {
    byId(tab.value).hidden = tab.value !== name;
  }
}

/** @param {Menus} menus */
export function setUpSide(menus) {
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.onclick = () => showTab(tab.value);
  }
  showTab("paint");
  byId("why-brief").onclick = () => {
    showTab("why");
    byId("why").scrollIntoView({ behavior: "smooth", block: "nearest" });
  };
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
export function showMaterialsAndRules(outline) {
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
  byId("no-rules").hidden = outline.stages.length > 0;
  rebuild(byId("stages"), outline.stages, (stages) =>
    stages.flatMap((stage, index) => [
      make("h3", {}, stage.name || `Stage ${index + 1}`),
      make("p", { className: "note" }, stage.schedule),
      ...stage.formulas.map((formula) => make("code", { className: "formula" }, formula)),
      ...stage.rules.map((rule, position) => ruleRow(rule, index, position)),
    ]),
  );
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
  showWhy(status.why);
}

/** @param {Why} why */
function showWhy(why) {
  if (why.selected && why.selected !== lastSelected) {
    showTab("why");
  }
  lastSelected = why.selected;
  setText(byId("why-headline"), why.headline);
  // On a phone, the panel may be below the edge of the screen.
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
          ...details.sections.flatMap(({ title, sentences }) => [
            make("h3", {}, title),
            ...sentences.map((sentence) => make("p", {}, sentence)),
          ]),
        ]
      : [],
  );
}

/** Pointing at a rule lights up where it matches. @param {Rule} rule @param {number} stage @param {number} position */
function ruleRow(rule, stage, position) {
  const row = make(
    "div",
    { className: rule.enabled ? "rule" : "rule off", tabIndex: 0 },
    make("b", {}, `${position + 1}. ${rule.name || "Rule"}${rule.enabled ? "" : " (switched off)"}`),
    beforeAndAfter(rule.before, rule.after, rule.anchor),
    make("p", { className: "note" }, rule.conditions),
  );
  row.onpointerenter = row.onfocus = () => send({ do: "point-at-rule", stage, rule: position });
  row.onpointerleave = row.onblur = () => send({ do: "point-at-rule", stage: -1, rule: -1 });
  return row;
}

/** @param {Picture} before @param {Picture} after @param {number[]} [ringBefore] @param {number[]} [ringAfter] */
function beforeAndAfter(before, after, ringBefore, ringAfter) {
  return make("div", { className: "pictures" }, picture(before, ringBefore), "→", picture(after, ringAfter));
}

/** @param {Picture} rows @param {number[]} [ring] the column and the row of a cell to mark */
function picture(rows, ring) {
  const ariaLabel = rows.map((row) => row.map((cell) => cell.title).join(", ")).join("; below that: ");
  const grid = make("div", { className: "picture", role: "img", ariaLabel });
  grid.style.setProperty("--columns", String(rows[0]?.length));
  rows.forEach((row, y) =>
    row.forEach(({ colors, mark, title }, x) => {
      const cell = make("span", { title, className: ring?.[0] === x && ring[1] === y ? "anchor" : "" }, mark);
      const shown = colors.slice(0, MAX_STRIPES);
      const stripes = shown.map((color, i) => `${colorOf(color)} 0 ${(100 * (i + 1)) / shown.length}%`);
      cell.style.backgroundImage = shown.length > 0 ? `linear-gradient(to right, ${stripes.join(", ")})` : "";
      grid.append(cell);
    }),
  );
  return grid;
}
