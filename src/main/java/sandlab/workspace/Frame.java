package sandlab.workspace;

import java.util.List;
import java.util.Optional;
import sandlab.session.Verdict;
import sandlab.sim.Difference;

/**
 * Everything that the UI shows for one step. The cell buffers of a frame are reused, so a view must not keep a frame
 * after the session has received a newer one.
 *
 * @param names the name of each pane, for its header, the plots and the verdict
 *
 */
public record Frame(
        Setup setup,
        List<String> names,

        int step,
        boolean atRest,
        Optional<Difference> firstDifference,
        Optional<Difference> firstExpectedDifference,
        List<PaneFrame> panes,
        List<RaceProgress> raceProgress,
        TimelineStatus timeline,
        Optional<WhyAnswer> answer) {

    /** Returns whether the panes are racing. In a race, {@code step} is the step of the first pane only. */
    public boolean isRace() {
        return !raceProgress.isEmpty();
    }

    /** Whether this is a race that all panes have finished. */
    public boolean isRaceOver() {
        return isRace() && raceProgress.stream().allMatch(RaceProgress::hasFinished);
    }

    public boolean isSeeking() {
        return timeline.targetStep() > step;
    }

    /** Returns the difference that the {@link Verdict} reports: a fault if there is one, or else an expected one. */
    public Optional<Difference> notableDifference() {
        return firstDifference.or(() -> firstExpectedDifference);
    }

    /** Whether this frame has the pane and the cell. */
    public boolean contains(PaneCell place) {
        return place.pane() < panes.size()
                && panes.get(place.pane()).cells().space().contains(place.cell());
    }

    public PaneFrame lastPane() {
        return panes.get(panes.size() - 1);
    }
}
