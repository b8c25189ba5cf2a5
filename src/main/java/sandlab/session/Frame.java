package sandlab.session;

import java.util.List;
import java.util.Optional;
import sandlab.experiment.Difference;

/**
 * All that the window shows of one moment. The cells in it are reused, so a view must not keep a frame once the
 * session has a newer one.
 */
public record Frame(
        Setup setup,
        int step,
        boolean atRest,
        Optional<Difference> firstDifference,
        Optional<Difference> firstExpectedDifference,
        List<PaneFrame> panes,
        List<RaceProgress> raceProgress,
        TimelineStatus timeline,
        Optional<WhyAnswer> answer) {

    /** Only then are there standings, and {@code step} is only the first pane's. */
    public boolean isRace() {
        return !raceProgress.isEmpty();
    }

    public boolean isSeeking() {
        return timeline.goal() > step;
    }

    /** The difference that the verdict is about: a fault before an expected one. */
    public Optional<Difference> notableDifference() {
        return firstDifference.or(() -> firstExpectedDifference);
    }

    public PaneFrame lastPane() {
        return panes.get(panes.size() - 1);
    }
}
