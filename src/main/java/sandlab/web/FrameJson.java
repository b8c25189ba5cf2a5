package sandlab.web;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sandlab.drawing.Inks;
import sandlab.explain.Explanation;
import sandlab.explain.StepProgress;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.session.Setup;
import sandlab.session.TimelineStatus;
import sandlab.session.Verdict;
import sandlab.session.rules.PictureCell;
import sandlab.session.tools.ToolSettings;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** Describes what changes from step to step, as {@code Status} of {@code messages.d.ts}. */
final class FrameJson {
    private FrameJson() {}

    static Map<String, Object> of(Player player, String hash) {
        Frame frame = player.frame();
        TimelineStatus timeline = frame.timeline();
        Verdict verdict = Verdict.of(frame);
        Scenario scenario = frame.setup().scenario();
        ToolSettings tools = player.pointer.settings();

        Map<String, Object> json = Json.members(
                "step",
                frame.step(),
                "target",
                timeline.targetStep(),
                "first",
                timeline.first(),
                "last",
                Math.max(Math.max(timeline.furthest(), timeline.targetStep()), scenario.steps()),
                "playing",
                player.transport.isPlaying(),
                "speed",
                DocumentJson.speed(player.transport.speed()),
                "hash",
                hash,
                "phase",
                frame.lastPane().stepProgress().map(StepProgress::title).orElse(""),
                "verdict",
                Json.members(
                        "tone",
                        EnumNames.of(verdict.tone()),
                        "headline",
                        verdict.headline(),
                        "detail",
                        verdict.detail()),
                "differs",
                frame.notableDifference().isPresent(),
                "panes",
                IntStream.range(0, frame.panes().size())
                        .mapToObj(pane -> pane(frame, pane))
                        .toList(),
                "overlays",
                player.screen.overlays.stream().map(EnumNames::of).toList(),
                "plots",
                player.screen.plots,
                "tool",
                EnumNames.of(tools.tool()),
                "material",
                tools.materialIn(scenario.materials()).name(),
                "size",
                tools.size(),
                "canUndo",
                timeline.canUndo(),
                "canRedo",
                timeline.canRedo(),
                "unsaved",
                timeline.unsaved() && hasWork(frame),
                "hasPlayer",
                hasPlayer(frame),
                "why",
                why(player));
        player.lesson.toJson().ifPresent(page -> json.put("lesson", page));
        frame.setup()
                .document()
                .task()
                .ifPresent(task -> json.put("task", task(task, frame.panes().get(0))));
        return json;
    }

    /** Whether the user has painted or moved a slider. Another layout alone is not worth a warning. */
    private static boolean hasWork(Frame frame) {
        Setup setup = frame.setup();
        return !frame.timeline().editedSteps().isEmpty()
                || !setup.document().parameterValues().equals(setup.opened().parameterValues());
    }

    private static Map<String, Object> task(Task task, PaneFrame pane) {
        String freedoms =
                task.mayChange().isEmpty() ? "" : " You may change " + String.join(", ", task.mayChange()) + ".";
        List<String> goals = task.goals().stream()
                .map(goal -> {
                    double value = pane.goalReadings().getOrDefault(goal.probe(), Double.NaN);
                    String mark = pane.step() != goal.step() ? "○ " : goal.isMetBy(value) ? "✓ " : "✗ ";
                    return mark + goal.describe() + " It is " + NumberFormats.reading(value) + " now.";
                })
                .toList();
        return Json.members("text", Lesson.spansOf("**Homework.** " + task.text() + freedoms), "goals", goals);
    }

    static boolean hasPlayer(Frame frame) {
        return frame.lastPane().offGrid().bodies().stream()
                .anyMatch(body -> body.spec().player());
    }

    private static Map<String, Object> pane(Frame frame, int index) {
        long nanos = frame.stepNanos().get(index);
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
                        : nanos == 0 ? "" : NumberFormats.duration((double) nanos));
    }

    private static Map<String, Object> why(Player player) {
        Frame frame = player.frame();
        boolean asking = player.lesson.isQuestionOpen();
        Map<String, Object> json = Json.members(
                "selected", player.pointer.selection().map(PaneCell::toString).orElse(""),
                "follows", player.pointer.follows(),
                "headline", frame.whyHeadline(asking));
        frame.explanation(asking).ifPresent(explained -> {
            Scenario scenario = frame.panes()
                    .get(frame.answer().orElseThrow().location().pane())
                    .scenario();
            Materials colored = player.screen.colored(scenario.materials());
            json.put(
                    "details",
                    Json.members(
                            "before", picture(explained.before(), colored),
                            "after", picture(explained.after(), colored),
                            "sections",
                                    explained.sections().stream()
                                            .map(section -> Json.members(
                                                    "title", section.title(), "sentences", section.sentences()))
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
