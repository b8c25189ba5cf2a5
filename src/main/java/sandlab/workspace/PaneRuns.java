package sandlab.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.scenario.Edit;
import sandlab.scenario.Scenario;
import sandlab.sim.Difference;
import sandlab.sim.Lockstep;
import sandlab.sim.Race;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** The runs and samples of all panes of one {@link Setup}. Only the simulation thread uses this class. */
final class PaneRuns implements AutoCloseable {
    /** In a race, each pane runs for this long on its turn, instead of running one step. */
    private static final long TURN_NANOS = 2_000_000;

    private final List<Timeline> timelines;
    private final List<RecentSamples> samples;

    private final Map<Integer, String> finalHashes = new HashMap<>();
    /** One for each pane while an overlay shows motion, and otherwise none. */
    private List<MotionMeter> meters = List.of();

    private Setup setup;
    private List<String> names;
    private Lockstep lockstep;
    private Race race;
    private Object runToken = new Object();

    /** What each run had when the token was made. A run gets another one when its endless world grows. */
    private List<ChunkActivity> activities = List.of();

    PaneRuns(Setup setup, List<Edit> edits) {
        this(
                setup,
                timelinesOf(setup, edits),
                setup.panes().stream().map(pane -> new RecentSamples()).toList());
    }

    private PaneRuns(Setup setup, List<Timeline> timelines, List<RecentSamples> samples) {
        this.setup = setup;
        names = setup.names();
        this.timelines = timelines;
        this.samples = samples;
        lockstep = new Lockstep(runs());
        race = new Race(runs());
    }

    private static List<Timeline> timelinesOf(Setup setup, List<Edit> edits) {
        long budget =
                setup.isRace() ? 0 : Timeline.defaultBudget() / setup.panes().size();
        return setup.scenarios().stream()
                .map(scenario -> new Timeline(
                        scenario, edits, budget, setup.saved().world().filter(any -> !setup.isRace())))
                .toList();
    }

    /**
     * If the new setup shows only runs that are here already, hands those over with their samples, and closes the others.
     * Otherwise it changes nothing and returns empty.
     */
    Optional<PaneRuns> narrowedTo(Setup next) {
        if (setup.isRace() || next.isRace() || (next.hasSeveralPanes() && !haveSameCells(setup, next))) {
            return Optional.empty();
        }
        List<Integer> kept = new ArrayList<>();
        for (Scenario wanted : next.scenarios()) {
            IntStream.range(0, timelines.size())
                    .filter(pane ->
                            !kept.contains(pane) && isSame(setup.scenarios().get(pane), wanted))
                    .findFirst()
                    .ifPresent(kept::add);
        }
        if (kept.size() < next.panes().size()) {
            return Optional.empty();
        }
        measureMotion(false);
        var narrowed = new PaneRuns(
                next,
                kept.stream().map(timelines::get).toList(),
                kept.stream().map(samples::get).toList());
        if (kept.get(0) != 0) {
            narrowed.samples.forEach(RecentSamples::forgetSpeedUps);
        }
        timelines.stream()
                .filter(timeline -> !narrowed.timelines.contains(timeline))
                .forEach(Timeline::close);
        return Optional.of(narrowed);
    }

    private static boolean isSame(Scenario one, Scenario other) {
        return one.isSameRunAs(other)
                && one.engine().equals(other.engine())
                && one.probes().equals(other.probes());
    }

    /** Returns whether these runs give the same cells as the old runs at every step. */
    boolean canContinueFrom(PaneRuns old) {
        return !setup.isRace() && !old.setup.isRace() && haveSameCells(old.setup, setup);
    }

    private static boolean haveSameCells(Setup one, Setup other) {
        Scenario leader = one.scenarios().get(0);
        return Stream.concat(one.scenarios().stream(), other.scenarios().stream())
                .allMatch(scenario -> scenario.engine().wakeNeighbours() && scenario.isSameRunAs(leader));
    }

    /** Changes to a setup that has the same runs, for example one with another bookmark. Returns whether it could. */
    boolean adopt(Setup next) {
        boolean same = next.isRace() == setup.isRace() && next.scenarios().equals(setup.scenarios());
        if (same) {
            setup = next;
            names = next.names();
        }
        return same;
    }

    /** Starts or stops measuring the {@link Motion}. After a jump, it starts again with the new runs. */
    void measureMotion(boolean wanted) {
        if (wanted ? !meters.stream().map(meter -> meter.run).toList().equals(runs()) : !meters.isEmpty()) {
            meters.forEach(MotionMeter::stop);
            meters = wanted ? runs().stream().map(MotionMeter::new).toList() : List.of();
        }
    }

    /** Lets each endless world grow as its next step needs, and starts again with all that depends on its size. */
    private void makeRoom() {
        runs().forEach(Simulation::makeRoom);
        List<ChunkActivity> now = runs().stream().map(Simulation::activity).toList();
        if (!now.equals(activities)) {
            activities = now;
            runToken = new Object();
            IntStream.range(0, now.size())
                    .forEach(pane -> samples.get(pane).renumberFor(now.get(pane).layout()));
            meters = meters.stream().map(MotionMeter::forPresentSize).toList();
        }
    }

    /** Throws if a run cannot take its next step. In a race, only that pane ends. */
    void requireNextStep() {
        if (!setup.isRace()) {
            runs().forEach(Simulation::requireNextStep);
        }
    }

    /** Runs one step of a pane, and returns its time. */
    private long step(int pane, Runnable advance) {
        makeRoom();
        long nanos = samples.get(pane).measure(run(pane), advance);
        if (!meters.isEmpty()) {
            meters.get(pane).afterStep();
        }
        return nanos;
    }

    void advance(Optional<WatchedCell> watched) {
        if (setup.isRace()) {
            race.runEachFor(TURN_NANOS, pane -> step(pane, run(pane)::advance));
            return;
        }
        lockstep.advance(pane -> {
            Simulation run = run(pane);
            Optional<WatchedCell> own = watched.filter(asked -> asked.pane() == pane);
            step(pane, () -> own.ifPresentOrElse(asked -> asked.advance(run), run::advance));
        });
        // A timeline replaces its run if it changes over to the saved world.
        timelines.forEach(Timeline::afterStep);
        followTimelines();

        for (RecentSamples other : samples.subList(1, samples.size())) {
            other.compareWith(
                    samples.get(0), samples.size(), leader().cells().bounds().area());
        }
    }

    /** Applies a change that may move each timeline to another step, then brings all panes to the same step. */
    void moveAll(Consumer<Timeline> change) {
        timelines.forEach(change);
        followTimelines();
    }

    /** If any timeline has replaced its run, brings all panes to the same step, and goes on with the new runs. */
    private void followTimelines() {
        if (runs().equals(lockstep.runs())) {
            return;
        }
        int step = runs().stream().mapToInt(Simulation::step).max().orElseThrow();
        timelines.forEach(timeline -> timeline.goTo(step));
        samples.forEach(recent -> recent.resumeAt(step));
        lockstep = lockstep.resumedWith(runs());
        race = new Race(runs());
        finalHashes.clear();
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

    /** Returns the latest step at or before a step from which all panes can start at once. That is the first step, or that of a saved world. */
    int startBefore(int step) {
        return timelines.stream()
                .mapToInt(timeline -> timeline.startBefore(step))
                .min()
                .orElseThrow();
    }

    /** Copies the state of every run, and draws the edits of its next step. The panes of the old frame are reused if they show the same runs. */
    List<PaneFrame> copyPanes(Optional<Frame> old) {
        makeRoom();
        List<PaneFrame> panes = old.map(Frame::panes)
                .filter(reusable -> reusable.get(0).runToken().equals(runToken))
                .orElseGet(this::newPaneFrames);
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).update(run(pane), samples.get(pane));
            if (!setup.isRace()) {
                panes.get(pane).preview(run(pane).nextActions());
            }
            panes.get(pane)
                    .setMotion(
                            meters.isEmpty()
                                    ? Optional.empty()
                                    : Optional.of(meters.get(pane).motion()));
        }
        if (setup.document().task().isPresent()) {
            panes.get(0).measureGoals(leader());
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
        return new Frame(setup, names, lockstep.step(), atRest, fault, expected, panes, raceProgress, status, answer);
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
