package sandlab.ui.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.experiment.Lockstep;
import sandlab.experiment.Race;
import sandlab.sim.Simulation;
import sandlab.sim.Snapshot;

/** The simulations behind the panes of one {@link Setup}, and their samples. Only the simulation thread uses it. */
final class PaneRuns implements AutoCloseable {
    /** In a race, what each pane gets in place of a step. */
    private static final long TURN_NANOS = 2_000_000;

    private final Setup setup;
    private final Lockstep lockstep;
    private final List<SampleWindow> windows;
    private final Race race;
    private final Map<Integer, String> finalHashes = new HashMap<>();
    private final Object token = new Object();

    private PaneRuns(Setup setup, Lockstep lockstep) {
        this.setup = setup;
        this.lockstep = lockstep;
        race = new Race(lockstep.runs());
        windows = lockstep.runs().stream().map(run -> new SampleWindow()).toList();
    }

    static PaneRuns start(Setup setup) {
        return new PaneRuns(setup, Lockstep.start(setup.scenarios()));
    }

    /** Carries on from this step if the change cannot have altered any cell so far, and otherwise starts again. */
    PaneRuns changedTo(Setup next) {
        Simulation leader = lockstep.leader();
        boolean carriesOn = next.document().equals(setup.document())
                && setup.layout() != Layout.RACE
                && next.layout() != Layout.RACE
                && Stream.concat(setup.scenarios().stream(), next.scenarios().stream())
                        .allMatch(scenario ->
                                scenario.engine().wakeNeighbours() && scenario.isSameRunAs(leader.scenario()));
        if (!carriesOn) {
            return start(next);
        }
        Snapshot snapshot = leader.snapshot();
        return new PaneRuns(
                next,
                new Lockstep(next.scenarios().stream()
                        .map(scenario -> Simulation.restore(scenario, snapshot))
                        .toList()));
    }

    void advance() {
        if (setup.layout() == Layout.RACE) {
            race.giveEach(TURN_NANOS, this::sample);
        } else {
            lockstep.advance();
            IntStream.range(0, windows.size()).forEach(this::sample);
        }
    }

    private void sample(int pane) {
        windows.get(pane).take(lockstep.runs().get(pane));
    }

    private Standing standing(int pane) {
        Simulation run = lockstep.runs().get(pane);
        Optional<String> hash =
                run.isFinished() ? Optional.of(finalHashes.computeIfAbsent(pane, key -> run.hash())) : Optional.empty();
        return new Standing(run.step(), race.nanosSpent(pane), hash);
    }

    Setup setup() {
        return setup;
    }

    int step() {
        return lockstep.step();
    }

    String hash() {
        return lockstep.leader().hash();
    }

    /** @param old a frame whose copies of the cells may be reused */
    Frame frame(Optional<Frame> old) {
        List<PaneFrame> panes = old.map(Frame::panes)
                .filter(reusable -> reusable.get(0).runToken().equals(token))
                .orElseGet(() -> lockstep.runs().stream()
                        .map(run -> new PaneFrame(run, token))
                        .toList());
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).update(lockstep.runs().get(pane), windows.get(pane));
        }
        boolean atRest = lockstep.runs().stream().allMatch(Simulation::isAtRest);
        List<Standing> standings = setup.layout() == Layout.RACE
                ? IntStream.range(0, panes.size()).mapToObj(this::standing).toList()
                : List.of();
        return new Frame(
                setup,
                step(),
                atRest,
                lockstep.firstDifference(),
                lockstep.firstExpectedDifference(),
                panes,
                standings);
    }

    @Override
    public void close() {
        lockstep.close();
    }
}
