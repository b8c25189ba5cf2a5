package sandlab.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.drawing.Inks;
import sandlab.explain.Explanation;
import sandlab.explain.StepProgress;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.session.Course;
import sandlab.session.HomeworkReport;
import sandlab.session.LessonPage;
import sandlab.session.Selection;
import sandlab.session.Session;
import sandlab.session.Verdict;
import sandlab.session.rules.AppliedRule;
import sandlab.session.rules.PictureCell;
import sandlab.session.tools.ToolSettings;
import sandlab.text.EnumNames;
import sandlab.text.Markup;
import sandlab.text.NumberFormats;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneCell;
import sandlab.workspace.TimelineStatus;

/** Describes what changes from step to step, as {@code Status} of {@code messages.d.ts}. */
final class FrameJson {
    private FrameJson() {}

    static Map<String, Object> of(Session session, Screen screen, String hash) {
        Frame frame = session.frame();
        TimelineStatus timeline = frame.timeline();

        Map<String, Object> json = new LinkedHashMap<>();
        json.put("step", frame.step());
        json.put("target", timeline.targetStep());
        json.put("first", timeline.first());
        int last = session.stops().lastStep();
        json.put("last", last);
        json.put("edits", marksOf(timeline, last));
        timeline.advice()
                .ifPresent(advice -> json.put(
                        "advice",
                        Json.members(
                                "text",
                                advice.text(),
                                "steps",
                                advice.step().stream().toList())));
        json.put("playing", session.playback().playing().get());
        json.put("speed", DocumentJson.speed(session.playback().speed().get()));
        json.put("hash", hash);
        json.put(
                "phase",
                frame.lastPane().stepProgress().map(StepProgress::title).orElse(""));
        json.put("verdict", verdict(Verdict.of(frame, session.view().timings().get())));
        json.put("differs", frame.notableDifference().isPresent());
        json.put(
                "panes",
                IntStream.range(0, frame.panes().size())
                        .mapToObj(pane -> pane(frame, pane))
                        .toList());
        putChoices(json, session, screen);
        json.put("canUndo", timeline.canUndo());
        json.put("canRedo", timeline.canRedo());
        json.put("unsaved", timeline.unsavedEdits());
        json.put("hasPlayer", frame.lastPane().offGrid().hasPlayer());
        json.put("keys", session.keyboard().keys());
        json.put("why", why(session, screen));
        session.lesson().page().get().ifPresent(page -> json.put("lesson", lesson(page, session.course())));
        session.homework().ifPresent(report -> json.put("task", task(report)));
        return json;
    }

    /** Adds what the user has chosen: overlays, plots and tools. */
    private static void putChoices(Map<String, Object> json, Session session, Screen screen) {
        ToolSettings tools = session.toolbox().settings();
        json.put(
                "overlays",
                session.view().overlays().get().stream()
                        .sorted()
                        .map(EnumNames::of)
                        .toList());
        json.put("plots", session.view().plotsShown().get());
        json.put("tool", EnumNames.of(tools.tool()));
        json.put("material", tools.materialIn(session.scenario().materials()).name());
        json.put("value", tools.value());
        json.put("amount", tools.amount());
        json.put("show", session.view().show().get());
        json.put("plot", EnumNames.of(screen.thirdPlot()));
        json.put("large", EnumNames.of(session.view().large().get()));
        json.put("timings", session.view().timings().get());
        json.put("invitation", session.toolbox().invitation());
        json.put("finished", session.course().finished().get().stream().sorted().toList());
        json.put("size", tools.size());
    }

    private static Map<String, Object> verdict(Verdict verdict) {
        return Json.members(
                "tone", EnumNames.of(verdict.tone()), "headline", verdict.headline(), "detail", verdict.detail());
    }

    /** Returns where the timeline has edits, in thousandths of its length. There may be far more edits than pixels. */
    private static List<Long> marksOf(TimelineStatus timeline, int last) {
        return timeline.editedSteps().stream()
                .filter(step -> step >= timeline.first())
                .map(step -> 1000L * (step - timeline.first()) / Math.max(1, last - timeline.first()))
                .distinct()
                .toList();
    }

    private static Map<String, Object> task(HomeworkReport report) {
        return Json.members(
                "text",
                spansOf(report.instructions()),
                "lines",
                Stream.concat(report.goals().stream(), Stream.of(report.verdict()))
                        .map(line -> Json.members("text", line.text(), "tone", EnumNames.of(line.tone())))
                        .toList());
    }

    private static Map<String, Object> lesson(LessonPage page, Course course) {
        Map<String, Object> json = Json.members(
                "position",
                page.position(),
                "text",
                spansOf(page.note().text()),
                "canGoBack",
                page.canGoBack(),
                "canGoOn",
                page.canGoOn(),
                "nextTitle",
                page.nextTitle(),
                "wayBack",
                page.wayBack(),
                "prompt",
                page.prompt(),
                "choices",
                page.choices(),
                "commands",
                page.commands().stream()
                        .map(command -> Json.members("name", EnumNames.of(command), "title", command.title))
                        .toList(),
                "progress",
                course.progress(),
                "nextLesson",
                course.next().orElse(""));
        page.reply()
                .ifPresent(reply -> json.put(
                        "reply",
                        Json.members(
                                "outcome",
                                EnumNames.of(reply.outcome()),
                                "words",
                                reply.words(),
                                "feedback",
                                spansOf(reply.question().feedback()))));
        return json;
    }

    private static List<Map<String, Object>> spansOf(String text) {
        return Markup.spansOf(text).stream()
                .map(span -> Json.members("text", span.text(), "style", EnumNames.of(span.style())))
                .toList();
    }

    private static Map<String, Object> pane(Frame frame, int index) {
        double nanos = frame.panes().get(index).typicalStepNanos();
        return Json.members(
                "name",
                frame.names().get(index),
                "mode",
                frame.setup().panes().get(index).mode(),
                "color",
                Inks.ofPane(index).argb() & 0xffffff,
                "time",
                frame.isRace()
                        ? "step " + NumberFormats.count(frame.panes().get(index).step())
                        : nanos == 0 ? "" : NumberFormats.duration(nanos));
    }

    private static Map<String, Object> why(Session session, Screen screen) {
        Frame frame = session.frame();
        Selection why = session.why();
        Map<String, Object> json = Json.members(
                "selected", why.cell().get().map(PaneCell::toString).orElse(""),
                "follows", why.follows().get(),
                "headline", why.headline());
        why.explanation().ifPresent(explained -> {
            Scenario scenario = frame.panes()
                    .get(frame.answer().orElseThrow().location().pane())
                    .scenario();
            Materials colored = screen.colored(scenario.materials());
            json.put(
                    "details",
                    Json.members(
                            "rules",
                            AppliedRule.allOf(frame, explained, colored).stream()
                                    .map(rule -> Json.members(
                                            "title",
                                            rule.title(),
                                            "before",
                                            DocumentJson.picture(rule.before()),
                                            "after",
                                            DocumentJson.picture(rule.after())))
                                    .toList(),
                            "before",
                            picture(explained.before(), colored),
                            "after",
                            picture(explained.after(), colored),
                            "sections",
                            explained.sections().stream()
                                    .map(section -> Json.members(
                                            "title",
                                            section.title(),
                                            "sentences",
                                            section.sentences(),
                                            "folded",
                                            section.isAboutEngine()
                                                    && !session.view().showsEngine()))
                                    .toList()));
        });
        return json;
    }

    private static List<List<Map<String, Object>>> picture(List<Integer> materials, Materials colored) {
        List<Map<String, Object>> cells = materials.stream()
                .map(id -> id == Material.WALL
                        ? Json.members("colors", List.of(), "mark", "", "title", "outside the world")
                        : DocumentJson.cell(PictureCell.of(colored.get(id))))
                .toList();
        return IntStream.range(0, Explanation.SIDE)
                .mapToObj(row -> cells.subList(row * Explanation.SIDE, (row + 1) * Explanation.SIDE))
                .toList();
    }
}
