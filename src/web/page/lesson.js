// The page of a lesson with its question, and the goals of homework.
import { send } from "./connection.js";
import { byId, count, make, rebuild, setText } from "./dom.js";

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
  setText(byId("lesson-count"), `${page.page} of ${page.pages}`);
  setText(byId("lesson-next"), page.choices ? "Tell me" : "Next");
  // A disabled button would lose the keyboard's focus.
  byId("lesson-back").ariaDisabled = String(page.page === 1);
  byId("lesson-next").ariaDisabled = String(page.page === page.pages && !page.choices);
  rebuild(byId("lesson-text"), page.text, (spans) => {
    byId("lesson-text").scrollTop = 0;
    return marked(spans);
  });
  rebuild(byId("question"), [page.choices, page.reply], () => question(page));
  byId("lesson-return").hidden = !page.outdated;
  setText(byId("lesson-return"), `This page is about step ${count(page.step)}. Go back to it.`);
}

/** @param {LessonPage} page */
function question({ choices, reply }) {
  if (reply) {
    return [make("p", {}, make("b", { className: reply.outcome }, reply.words), " ", ...marked(reply.feedback))];
  }
  if (choices?.length === 0) {
    return [make("p", { className: "prompt" }, "Click a cell to answer.")];
  }
  return (choices ?? []).map((choice) => make("button", { onclick: () => answer(choice) }, choice));
}

/** @param {string} choice */
function answer(choice) {
  send({ do: "answer", choice });
  byId("lesson-next").focus();
}

/** @param {Status["task"]} task */
export function showTask(task) {
  byId("task").hidden = !task;
  rebuild(byId("task-text"), task?.text ?? [], marked);
  rebuild(byId("goals"), task?.goals ?? [], (goals) => goals.map((goal) => make("p", {}, goal)));
}
