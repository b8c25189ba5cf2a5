package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import sandlab.scenario.Edit;
import sandlab.scenario.Paint;

/** Every edit of a run, past and to come, by step. With the scenario, it is all that a replay needs. */
final class EditLog {
    private final NavigableMap<Integer, List<Paint>> paintByStep = new TreeMap<>();

    EditLog(List<Edit> edits) {
        edits.forEach(this::add);
    }

    void add(Edit edit) {
        paintByStep.computeIfAbsent(edit.step(), step -> new ArrayList<>()).addAll(edit.paint());
    }

    List<Paint> paintAt(int step) {
        return paintByStep.isEmpty() ? List.of() : paintByStep.getOrDefault(step, List.of());
    }

    boolean hasEditsFrom(int step) {
        return !paintByStep.isEmpty() && paintByStep.lastKey() >= step;
    }

    List<Edit> edits() {
        return paintByStep.entrySet().stream()
                .map(entry -> new Edit(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
    }
}
