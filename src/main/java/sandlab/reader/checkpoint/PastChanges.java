package sandlab.reader.checkpoint;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.grid.Edges;
import sandlab.json.Fields;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.snapshot.Snapshot;

/**
 * Refuses a change to a checkpoint that lies before its stored state. The run continues from that state, so such a
 * change would be ignored.
 */
public final class PastChanges {
    private PastChanges() {}

    /**
     * Reports each key of the file that differs from what the stored state was made from.
     *
     * @param original gives the scenario as it is without overrides, if there are any
     */
    public static void report(Fields file, Scenario scenario, Supplier<Optional<Scenario>> original) {
        if (scenario.checkpoint().flatMap(Checkpoint::snapshot).isEmpty() || file.anyProblemSoFar()) {
            return;
        }
        Optional<Scenario> before =
                original.get().filter(other -> stateOf(other).equals(stateOf(scenario)));
        for (String key : changedKeys(scenario, before)) {
            file.report(
                    key,
                    "a change here lies before step " + scenario.replayedFrom()
                            + ", whose state the checkpoint has stored, so it would be ignored; undo the change, or run from step 0"
                            + " by removing \"checkpoint\" or with --set checkpoint=null");
        }
    }

    private static Optional<String> stateOf(Scenario scenario) {
        return scenario.checkpoint().map(Checkpoint::digest);
    }

    private static List<String> changedKeys(Scenario scenario, Optional<Scenario> before) {
        List<String> keys = new ArrayList<>();
        Map<String, String> stored = scenario.checkpoint().orElseThrow().past();
        // Release 1.0 stored no digests. Its files can be compared only with themselves, and with their state.
        Map<String, String> expected =
                stored.isEmpty() ? before.map(PastChanges::digests).orElse(stored) : stored;
        if (!expected.isEmpty()) {
            Map<String, String> actual = digests(scenario);
            expected.forEach((key, digest) -> {
                if (!digest.equals(actual.get(key))) {
                    keys.add(key);
                }
            });
        } else if (stateLacksABody(scenario)) {
            keys.add("bodies");
        }
        if (before.isPresent() && changesOnlyThePastOfAnEmitter(before.get(), scenario)) {
            keys.add("emitters");
        }
        return keys;
    }

    private static Map<String, String> digests(Scenario scenario) {
        return PastDigest.of(scenario, scenario.events(), scenario.replayedFrom());
    }

    /** Whether one of the first bodies is not in the state, although no open edge or event could have removed it. */
    private static boolean stateLacksABody(Scenario scenario) {
        Snapshot state = scenario.checkpoint().flatMap(Checkpoint::snapshot).orElseThrow();
        Set<String> present = state.offGrid().bodies().stream()
                .map(body -> body.spec().name())
                .collect(Collectors.toSet());
        return scenario.automaton().edges().equals(Edges.CLOSED)
                && scenario.events().stream()
                        .noneMatch(edit -> edit.step() < state.step() && edit.action() instanceof EditAction.Removal)
                && scenario.bodies().stream().anyMatch(body -> !present.contains(body.name()));
    }

    private static boolean changesOnlyThePastOfAnEmitter(Scenario before, Scenario scenario) {
        List<Emitter> old = emitters(before);
        Set<Emitter> unchanged = Set.copyOf(old);
        List<Emitter> emitters = emitters(scenario);
        int step = scenario.replayedFrom();
        return IntStream.range(0, emitters.size())
                .filter(i -> !unchanged.contains(emitters.get(i)))
                .anyMatch(i -> partFrom(step, emitters.get(i))
                        .equals(i < old.size() ? partFrom(step, old.get(i)) : Optional.empty()));
    }

    /** All the emitters, also those that events add. */
    private static List<Emitter> emitters(Scenario scenario) {
        Stream<Emitter> later = scenario.events().stream()
                .flatMap(edit -> edit.action() instanceof Emitter emitter
                        ? partFrom(edit.step(), emitter).stream()
                        : Stream.empty());
        return Stream.concat(scenario.emitters().stream(), later).toList();
    }

    /** What is left of an emitter from a step on. Empty if it has ended by then. */
    private static Optional<Emitter> partFrom(int step, Emitter emitter) {
        int from = Math.max(step, emitter.from());
        return Optional.of(new Emitter(emitter.material(), emitter.shape(), emitter.chance(), from, emitter.until()))
                .filter(part -> from < part.until());
    }
}
