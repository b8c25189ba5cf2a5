// The page of a lesson with its question, and the goals of homework.
import { send } from "./connection.js";
import { byId, make, rebuild, setText } from "./dom.js";
import { openShipped } from "./files.js";

/** @param {Spans} spans */
function marked(spans) {
  return spans.map(({ text, style }) => (style === "plain" ? text : make(style === "bold" ? "b" : "code", {}, text)));
}

/** @param {LessonPage | undefined} page */
export function showLesson(page) {
  byId("lesson").hidden = !page;
  if (!page) {
    return;
  }
  setText(byId("lesson-count"), page.position);
  setText(byId("lesson-next"), page.nextTitle);
  byId("lesson-next").onclick = (event) => send({ do: "next-page", clicks: event.detail });
  // A disabled button would lose the keyboard's focus.
  byId("lesson-back").ariaDisabled = String(!page.canGoBack);
  byId("lesson-next").ariaDisabled = String(!page.canGoOn);
  rebuild(byId("lesson-text"), page.text, (spans) => {
    byId("lesson-words").scrollTop = 0;
    return marked(spans);
  });
  rebuild(byId("question"), [page.prompt, page.choices, page.reply], () => question(page));
  rebuild(byId("offers"), [page.commands, page.progress, page.nextLesson], () => offers(page));
  byId("lesson-text").classList.toggle("note", Boolean(page.wayBack));
  byId("lesson-return").hidden = !page.wayBack;
  setText(byId("lesson-return"), page.wayBack);
}

/** Returns a button for each command that the page names, and the way on at the end of a lesson. @param {LessonPage} page */
function offers({ commands, progress, nextLesson }) {
  return [
    ...commands.map(({ name, title }) => make("button", { value: name, onclick: () => send({ do: name }) }, title)),
    ...(nextLesson
      ? [
          make(
            "button",
            { id: "next-lesson", className: "main", onclick: () => openShipped(nextLesson) },
            "Next lesson",
          ),
        ]
      : []),
    ...(progress ? [make("span", { className: "note" }, progress)] : []),
  ];
}

/** @param {LessonPage} page */
function question({ prompt, choices, reply }) {
  if (reply) {
    return [make("p", {}, make("b", { className: reply.outcome }, reply.words), " ", ...marked(reply.feedback))];
  }
  if (prompt) {
    return [make("p", { className: "prompt" }, prompt)];
  }
  return choices.map((choice) => make("button", { onclick: (event) => answer(choice, event) }, choice));
}

/** The chosen button disappears, so a keyboard's focus moves on to Next. @param {string} choice @param {MouseEvent} event */
function answer(choice, event) {
  send({ do: "answer", choice });
  if (event.detail === 0) {
    byId("lesson-next").focus();
  }
}

/** @param {Status["task"]} task */
export function showTask(task) {
  byId("task").hidden = !task;
  rebuild(byId("task-text"), task?.text ?? [], marked);
  rebuild(byId("goals"), task?.lines ?? [], (lines) =>
    lines.map(({ text, tone }) => make("p", { className: tone }, text)),
  );
}
