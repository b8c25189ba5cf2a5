package sandlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.experiment.Lockstep;
import sandlab.sim.Simulation;
import sandlab.sim.Snapshot;

/** The simulations behind the panes of one {@link Setup}, and their samples. Only the simulation thread uses it. */
final class PaneRuns implements AutoCloseable {
    private final Setup setup;
    private final Lockstep lockstep;
    private final List<SampleWindow> windows;
    private final Object token = new Object();

    private PaneRuns(Setup setup, Lockstep lockstep) {
        this.setup = setup;
        this.lockstep = lockstep;
        windows = lockstep.runs().stream().map(run -> new SampleWindow()).toList();
    }

    static PaneRuns start(Setup setup) {
        return new PaneRuns(setup, Lockstep.start(setup.scenarios()));
    }

    /** Carries on from this step if the change cannot have altered any cell so far, and otherwise starts again. */
    PaneRuns changedTo(Setup next) {
        Simulation leader = lockstep.leader();
        boolean carriesOn = next.document().equals(setup.document())
                && Stream.concat(Stream.of(leader.scenario()), next.scenarios().stream())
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
        lockstep.advance();
        for (int pane = 0; pane < windows.size(); pane++) {
            windows.get(pane).take(lockstep.runs().get(pane));
        }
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
        return new Frame(setup, step(), atRest, lockstep.firstDifference(), lockstep.firstExpectedDifference(), panes);
    }

    @Override
    public void close() {
        lockstep.close();
    }
}
