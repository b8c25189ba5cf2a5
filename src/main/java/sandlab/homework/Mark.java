package sandlab.homework;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sandlab.io.BuiltIn;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.scenario.Task;
import sandlab.text.NumberFormats;

/**
 * The result of marking one answer.
 *
 * @param values the value that the answer reaches for each goal, or NaN if there is none
 * @param forbiddenChanges the paths at which the answer differs from the task, although it may not. Such an answer is not run
 * @param errors why the answer could not be run, or an empty list if it could
 */
public record Mark(
        String file, List<Task.Goal> goals, List<Double> values, List<String> forbiddenChanges, List<String> errors) {
    private static final int MAX_LISTED_CHANGES = 5;

    /** The first columns of a table of marks. */
    static final List<String> COLUMNS = List.of("file", "result", "goalsMet", "reasons");

    /** Returns the mark of an answer that has not been run to its goals, because of forbidden changes or errors. */
    static Mark withoutRun(String file, Task task, List<String> forbiddenChanges, List<String> errors) {
        return new Mark(
                file, task.goals(), Collections.nCopies(task.goals().size(), Double.NaN), forbiddenChanges, errors);
    }

    public boolean wasRun() {
        return forbiddenChanges.isEmpty() && errors.isEmpty();
    }

    public boolean meets(int goal) {
        return goals.get(goal).isMetBy(values.get(goal));
    }

    public long goalsMet() {
        return IntStream.range(0, goals.size()).filter(this::meets).count();
    }

    public boolean passes() {
        return reasons().isEmpty();
    }

    /** Returns "pass", "fail", or "error" for an answer that could not be run. */
    public String result() {
        return !errors.isEmpty() ? "error" : passes() ? "pass" : "fail";
    }

    /** Says why the answer does not pass. */
    public List<String> reasons() {
        if (!errors.isEmpty()) {
            return errors;
        } else if (!forbiddenChanges.isEmpty()) {
            return List.of("changes what it may not: " + listedChanges());
        }
        List<String> reasons = new ArrayList<>();
        for (int i = 0; i < goals.size(); i++) {
            if (!meets(i)) {
                Task.Goal goal = goals.get(i);
                reasons.add("misses \"" + goal.name() + "\": " + goal.probe() + " is "
                        + NumberFormats.reading(values.get(i)) + " at step " + goal.step() + ", but must be "
                        + goal.limits());
            }
        }
        return reasons;
    }

    /** Names the first few forbidden changes, and counts the rest. */
    public String listedChanges() {
        int more = forbiddenChanges.size() - MAX_LISTED_CHANGES;
        return forbiddenChanges.stream().limit(MAX_LISTED_CHANGES).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }

    /** Writes a CSV table with a row for each mark. */
    public static void writeTable(Task task, List<Mark> marks, OutputFile file) {
        List<String> goalNames = task.goals().stream().map(Task.Goal::name).toList();
        file.writeLine(new Csv.Header()
                .add(COLUMNS.toArray(String[]::new))
                .add("goal", goalNames)
                .add("model")
                .row());
        for (Mark mark : marks) {
            List<Object> row = new ArrayList<>(
                    List.of(mark.file, mark.result(), mark.goalsMet(), String.join("; ", mark.reasons())));
            row.addAll(mark.values);
            row.add(BuiltIn.CATALOGUE.model());
            file.writeLine(Csv.row(row));
        }
    }
}
