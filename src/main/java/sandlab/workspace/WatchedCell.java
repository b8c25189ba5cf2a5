package sandlab.workspace;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import sandlab.engine.array.RuleInspector;
import sandlab.explain.Explainer;
import sandlab.explain.Explanation;
import sandlab.explain.GrainTracker;
import sandlab.grid.Point;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.InputException;

/** The cell that the user has asked about, and the trail of its grain. Only the simulation thread uses this class. */
final class WatchedCell {
    private static final int MAX_TRAIL_STEPS = 4000;

    private final PaneCell asked;
    private final boolean follows;
    private final RuleInspector inspector;
    private final NavigableMap<Integer, Point> placeByStep = new TreeMap<>();
    private Optional<Explanation> explanation = Optional.empty();

    WatchedCell(PaneCell asked, boolean follows, Scenario scenario, int step) {
        this.asked = asked;
        this.follows = follows;
        inspector = new RuleInspector(scenario.automaton());
        placeByStep.put(step, asked.cell());
    }

    int pane() {
        return asked.pane();
    }

    /** Runs one step of the watched pane. Tracks the grain if the user follows it and its place is still known. */
    void advance(Simulation run) {
        Point place = placeByStep.get(run.step());
        if (!follows || place == null) {
            run.advance();
            return;
        }
        var tracker = new GrainTracker(run, inspector, place);
        run.advance(tracker);
        tracker.explanation().place().ifPresent(next -> placeByStep.put(run.step(), next));
        if (placeByStep.size() > MAX_TRAIL_STEPS) {
            placeByStep.pollFirstEntry();
        }
    }

    /** Forgets the trail after a step, because an edit may change what happens from that step on. */
    void forgetAfter(int step) {
        placeByStep.tailMap(Math.max(step, placeByStep.firstKey()), false).clear();
        explanation = Optional.empty();
    }

    WhyAnswer answer(List<Timeline> timelines, boolean mayExplain) {
        Timeline timeline = timelines.get(pane());
        int step = timeline.run().step();
        var latest = Objects.requireNonNullElse(placeByStep.floorEntry(step), placeByStep.firstEntry());
        var spot = new PaneCell(pane(), latest.getValue());
        explanation = explanation
                .filter(known -> known.step() == step)
                .or(() -> mayExplain && canStep(timeline.run())
                        ? Optional.of(Explainer.explain(timeline, step, spot.cell()))
                        : Optional.empty());
        return new WhyAnswer(spot, List.copyOf(placeByStep.headMap(step, true).values()), explanation);
    }

    /** A step that cannot be run has no explanation. The user is told why when they try to run it. */
    private static boolean canStep(Simulation run) {
        try {
            run.scenario().automaton().checkChances(run.step());
            return run.hasRoom();
        } catch (InputException invalidChance) {
            return false;
        }
    }
}
