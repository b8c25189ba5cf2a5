package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;

/** Every edit of a run, past and to come, by step. With the scenario, it is all that a replay needs. */
final class EditLog {
    private final NavigableMap<Integer, List<EditAction>> actsByStep = new TreeMap<>();

    EditLog(List<Edit> edits) {
        replaceAll(edits);
    }

    void replaceAll(List<Edit> edits) {
        actsByStep.clear();
        edits.forEach(this::add);
    }

    void add(Edit edit) {
        actsByStep.computeIfAbsent(edit.step(), step -> new ArrayList<>()).add(edit.act());
    }

    List<EditAction> actsAt(int step) {
        return actsByStep.isEmpty() ? List.of() : actsByStep.getOrDefault(step, List.of());
    }

    boolean hasEditsFrom(int step) {
        return !actsByStep.isEmpty() && actsByStep.lastKey() >= step;
    }

    Stream<EditAction> actsBefore(int step) {
        return actsByStep.headMap(step).values().stream().flatMap(List::stream);
    }

    List<Edit> edits() {
        return actsByStep.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream().map(act -> new Edit(entry.getKey(), act)))
                .toList();
    }
}
