package sandlab.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.experiment.Difference;
import sandlab.experiment.Lockstep;
import sandlab.experiment.Race;
import sandlab.scenario.Edit;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** The runs and samples of all panes of one {@link Setup}. Only the simulation thread uses this class. */
final class PaneRuns implements AutoCloseable {
    /** In a race, each pane runs for this long on its turn, instead of running one step. */
    private static final long TURN_NANOS = 2_000_000;

    private final List<Timeline> timelines;
    private final List<RecentSamples> samples;
    private final Map<Integer, String> finalHashes = new HashMap<>();
    private Setup setup;
    private Lockstep lockstep;
    private Race race;
    private Object runToken = new Object();

    PaneRuns(Setup setup, List<Edit> edits) {
        this.setup = setup;
        int paneCount = setup.panes().size();
        long budget = setup.isRace() ? 0 : Timeline.defaultBudget() / paneCount;
        timelines = setup.scenarios().stream()
                .map(scenario -> new Timeline(scenario, edits, budget))
                .toList();
        samples = timelines.stream().map(timeline -> new RecentSamples()).toList();
        lockstep = new Lockstep(runs());
        race = new Race(runs());
    }

    /** Returns whether these runs give the same cells as the old runs at every step. */
    boolean canContinueFrom(PaneRuns old) {
        Scenario leader = old.setup.scenarios().get(0);
        return !setup.isRace()
                && !old.setup.isRace()
                && Stream.concat(old.setup.scenarios().stream(), setup.scenarios().stream())
                        .allMatch(scenario -> scenario.engine().wakeNeighbours() && scenario.isSameRunAs(leader));
    }

    /** Changes to a setup that has the same runs, for example one with another bookmark. Returns whether it could. */
    boolean adopt(Setup next) {
        boolean same = next.isRace() == setup.isRace() && next.scenarios().equals(setup.scenarios());
        if (same) {
            setup = next;
        }
        return same;
    }

    void advance(Optional<WatchedCell> watched) {
        if (setup.isRace()) {
            race.runEachFor(TURN_NANOS, pane -> samples.get(pane).take(run(pane)));
            return;
        }
        lockstep.advance(pane -> {
            Simulation run = run(pane);
            watched.filter(asked -> asked.pane() == pane).ifPresentOrElse(asked -> asked.advance(run), run::advance);
            timelines.get(pane).snapshotIfDue();
            samples.get(pane).take(run);
        });
    }

    /** Applies a change that may move each timeline to another step, then brings all panes to the same step. */
    void moveAll(Consumer<Timeline> change) {
        timelines.forEach(change);
        if (runs().equals(lockstep.runs())) {
            return;
        }
        int step = runs().stream().mapToInt(Simulation::step).max().orElseThrow();
        timelines.forEach(timeline -> timeline.goTo(step));
        samples.forEach(recent -> recent.resumeAt(step));
        lockstep = lockstep.resumedWith(runs());
        race = new Race(runs());
        finalHashes.clear();
        runToken = new Object();
    }

    Setup setup() {
        return setup;
    }

    List<Timeline> timelines() {
        return timelines;
    }

    Simulation leader() {
        return lockstep.firstRun();
    }

    List<PaneFrame> newPaneFrames() {
        return runs().stream().map(run -> new PaneFrame(run, runToken)).toList();
    }

    /** Copies the state of every run. The panes of the old frame are reused if they show the same runs. */
    List<PaneFrame> copyPanes(Optional<Frame> old) {
        List<PaneFrame> panes = old.map(Frame::panes)
                .filter(reusable -> reusable.get(0).runToken().equals(runToken))
                .orElseGet(this::newPaneFrames);
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).update(run(pane), samples.get(pane));
        }
        return panes;
    }

    Frame frame(List<PaneFrame> panes, TimelineStatus status, Optional<WhyAnswer> answer) {
        List<RaceProgress> raceProgress = setup.isRace()
                ? IntStream.range(0, panes.size()).mapToObj(this::raceProgress).toList()
                : List.of();
        boolean atRest = runs().stream().allMatch(Simulation::isAtRest);
        Optional<Difference> fault = lockstep.firstDifference();
        Optional<Difference> expected = lockstep.firstExpectedDifference();
        return new Frame(setup, lockstep.step(), atRest, fault, expected, panes, raceProgress, status, answer);
    }

    @Override
    public void close() {
        timelines.forEach(Timeline::close);
    }

    private Simulation run(int pane) {
        return timelines.get(pane).run();
    }

    private List<Simulation> runs() {
        return timelines.stream().map(Timeline::run).toList();
    }

    private RaceProgress raceProgress(int pane) {
        Simulation run = run(pane);
        Optional<String> hash =
                run.isFinished() ? Optional.of(finalHashes.computeIfAbsent(pane, key -> run.hash())) : Optional.empty();
        return new RaceProgress(run.step(), race.nanosSpent(pane), hash);
    }
}
