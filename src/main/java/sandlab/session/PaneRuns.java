package sandlab.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.experiment.Lockstep;
import sandlab.experiment.Race;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** The simulations behind the panes of one {@link Setup}, and their samples. Only the simulation thread uses it. */
final class PaneRuns implements AutoCloseable {
    /** In a race, what each pane gets in place of a step. */
    private static final long TURN_NANOS = 2_000_000;

    private final Setup setup;
    private final List<Timeline> timelines;
    private final List<RecentSamples> windows;
    private final Map<Integer, String> finalHashes = new HashMap<>();
    private Lockstep lockstep;
    private Race race;
    private Object token = new Object();

    PaneRuns(Setup setup, List<Edit> edits) {
        this.setup = setup;
        long budget = setup.layout() == PaneLayout.RACE
                ? 0
                : Timeline.defaultBudget() / setup.panes().size();
        timelines = setup.scenarios().stream()
                .map(scenario -> new Timeline(scenario, edits, budget))
                .toList();
        windows = timelines.stream().map(timeline -> new RecentSamples()).toList();
        lockstep = new Lockstep(runs());
        race = new Race(runs());
    }

    /** Whether these have the cells that the others had, at every step so far. */
    boolean canCarryOnFrom(PaneRuns old) {
        Scenario leader = old.setup.scenarios().get(0);
        return setup.document().equals(old.setup.document())
                && !isRace()
                && !old.isRace()
                && Stream.concat(old.setup.scenarios().stream(), setup.scenarios().stream())
                        .allMatch(scenario -> scenario.engine().wakeNeighbours() && scenario.isSameRunAs(leader));
    }

    void inherit(PaneRuns old) {
        timelines.forEach(timeline -> timeline.copySnapshotsFrom(old.timelines.get(0)));
    }

    void advance(Optional<WatchedCell> watched) {
        if (isRace()) {
            race.giveEach(
                    TURN_NANOS,
                    pane -> windows.get(pane).take(timelines.get(pane).run()));
            return;
        }
        lockstep.advance(pane -> {
            Timeline timeline = timelines.get(pane);
            watched.filter(asked -> asked.pane() == pane)
                    .ifPresentOrElse(asked -> asked.advance(timeline.run()), timeline.run()::advance);
            timeline.snapshotIfDue();
            windows.get(pane).take(timeline.run());
        });
    }

    /** Gets all panes to one step, as near to the given one as their snapshots allow. */
    void jumpTowards(int step) {
        timelines.forEach(timeline -> timeline.jumpTowards(step));
        lineUp();
    }

    /** The same, but no pane keeps the cells that it has. */
    void restoreUpTo(int step) {
        timelines.forEach(timeline -> timeline.restoreUpTo(step));
        lineUp();
    }

    void edit(EditAction action) {
        timelines.forEach(timeline -> timeline.edit(action));
    }

    /** The panes may then be at an earlier step. */
    void replaceEdits(List<Edit> edits) {
        timelines.forEach(timeline -> timeline.replaceEdits(edits));
        lineUp();
    }

    Setup setup() {
        return setup;
    }

    boolean isRace() {
        return setup.layout() == PaneLayout.RACE;
    }

    List<Timeline> timelines() {
        return timelines;
    }

    Simulation leader() {
        return lockstep.leader();
    }

    int step() {
        return lockstep.step();
    }

    /** The panes of an old frame, if their copies of the cells can be reused, or else new ones. */
    List<PaneFrame> blankPanes(Optional<Frame> old) {
        return old.map(Frame::panes)
                .filter(reusable -> reusable.get(0).runToken().equals(token))
                .orElseGet(() ->
                        runs().stream().map(run -> new PaneFrame(run, token)).toList());
    }

    void update(List<PaneFrame> panes) {
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).update(timelines.get(pane).run(), windows.get(pane));
        }
    }

    Frame frame(List<PaneFrame> panes, TimelineStatus status, Optional<WhyAnswer> answer) {
        List<RaceProgress> raceProgress = isRace()
                ? IntStream.range(0, panes.size()).mapToObj(this::standing).toList()
                : List.of();
        boolean atRest = runs().stream().allMatch(Simulation::isAtRest);
        return new Frame(
                setup,
                step(),
                atRest,
                lockstep.firstDifference(),
                lockstep.firstExpectedDifference(),
                panes,
                raceProgress,
                status,
                answer);
    }

    @Override
    public void close() {
        timelines.forEach(Timeline::close);
    }

    private void lineUp() {
        if (runs().equals(lockstep.runs())) {
            return;
        }
        int step = runs().stream().mapToInt(Simulation::step).max().orElseThrow();
        timelines.forEach(timeline -> timeline.goTo(step));
        windows.forEach(window -> window.resumeAt(step));
        lockstep = lockstep.resumedWith(runs());
        race = new Race(runs());
        finalHashes.clear();
        token = new Object();
    }

    private List<Simulation> runs() {
        return timelines.stream().map(Timeline::run).toList();
    }

    private RaceProgress standing(int pane) {
        Simulation run = timelines.get(pane).run();
        Optional<String> hash =
                run.isFinished() ? Optional.of(finalHashes.computeIfAbsent(pane, key -> run.hash())) : Optional.empty();
        return new RaceProgress(run.step(), race.nanosSpent(pane), hash);
    }
}
