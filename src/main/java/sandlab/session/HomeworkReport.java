package sandlab.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sandlab.homework.Freedoms;
import sandlab.homework.Mark;
import sandlab.scenario.Task;
import sandlab.text.NumberFormats;
import sandlab.workspace.Delivery;
import sandlab.workspace.Frame;

/**
 * What a student is told about a task: each goal, and the mark that the work would get if it were handed in now.
 *
 * @param instructions a text that may have bold and code, as a note may
 */
public record HomeworkReport(String instructions, List<Line> goals, Line verdict) {
    public enum Tone {
        PLAIN,
        MET,
        FORBIDDEN
    }

    public record Line(String text, Tone tone) {}

    /** Returns empty if the document has no task.  */
    static Optional<HomeworkReport> of(Delivery delivery) {
        Frame frame = delivery.frame();
        Optional<Mark> mark = delivery.mark();
        return frame.setup()
                .document()
                .task()
                .map(task -> new HomeworkReport(
                        "**Homework.** " + task.text() + (task.text().isEmpty() ? "" : " ") + freedomsOf(task),
                        IntStream.range(0, task.goals().size())
                                .mapToObj(number -> goal(task.goals().get(number), number, frame, mark))
                                .toList(),
                        mark.map(known ->
                                        verdict(known, !delivery.originalTask().equals(Optional.of(task))))
                                .orElse(new Line("Running to the goals…", Tone.PLAIN))));
    }

    private static Line goal(Task.Goal goal, int number, Frame frame, Optional<Mark> mark) {
        String now = NumberFormats.reading(frame.panes().get(0).goalReadings().getOrDefault(goal.probe(), Double.NaN));
        if (mark.isPresent() && !mark.get().wasRun()) {
            return new Line("○ " + goal.describe() + " It is " + now + " now.", Tone.PLAIN);
        }
        String then = mark.map(known -> NumberFormats.reading(known.values().get(number)))
                .orElse("…");
        boolean met = mark.filter(known -> known.meets(number)).isPresent();
        String sign = mark.isEmpty() ? "○ " : met ? "✓ " : "✗ ";
        return new Line(
                sign + goal.describe() + " It is " + now + " now, and " + then + " at that step.",
                met ? Tone.MET : Tone.PLAIN);
    }

    private static Line verdict(Mark mark, boolean taskIsChanged) {
        String count = "Goals met: " + mark.goalsMet() + " of " + mark.goals().size() + ".";
        if (!mark.errors().isEmpty()) {
            return new Line("No mark can be given: " + mark.errors().get(0) + ".", Tone.FORBIDDEN);
        } else if (taskIsChanged) {
            return new Line(
                    count
                            + " You have changed the task itself. Save it to hand it out. As an answer, this file would fail.",
                    Tone.PLAIN);
        } else if (!mark.forbiddenChanges().isEmpty()) {
            return new Line(
                    "You have changed what you may not: " + mark.listedChanges() + ". Undo that, or this answer fails.",
                    Tone.FORBIDDEN);
        }
        return mark.passes()
                ? new Line("All goals are met. Save the file, and hand it in.", Tone.MET)
                : new Line(count, Tone.PLAIN);
    }

    private static String freedomsOf(Task task) {
        return task.mayChange().isEmpty()
                ? ""
                : task.mayChange().stream()
                        .map(Freedoms::titleOf)
                        .collect(Collectors.joining("; ", "You may change ", "."));
    }
}
