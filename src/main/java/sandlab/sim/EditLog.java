package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;

/** All edits of a run, past and future, by step. The scenario and these edits are enough to replay the run. */
final class EditLog {
    private final NavigableMap<Integer, List<EditAction>> actionsByStep = new TreeMap<>();

    EditLog(List<Edit> edits) {
        replaceAll(edits);
    }

    void replaceAll(List<Edit> edits) {
        actionsByStep.clear();
        edits.forEach(this::add);
    }

    void add(Edit edit) {
        actionsByStep.computeIfAbsent(edit.step(), step -> new ArrayList<>()).add(edit.action());
    }

    List<EditAction> actionsAt(int step) {
        return actionsByStep.isEmpty() ? List.of() : actionsByStep.getOrDefault(step, List.of());
    }

    boolean hasEditsFrom(int step) {
        return !actionsByStep.isEmpty() && actionsByStep.lastKey() >= step;
    }

    Stream<EditAction> actionsBefore(int step) {
        return actionsByStep.headMap(step).values().stream().flatMap(List::stream);
    }

    List<Edit> edits() {
        return actionsByStep.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream().map(action -> new Edit(entry.getKey(), action)))
                .toList();
    }
}
