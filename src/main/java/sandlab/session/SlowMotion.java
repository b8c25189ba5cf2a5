package sandlab.session;

import java.util.List;
import java.util.function.Predicate;
import sandlab.explain.SlowMotionStep;
import sandlab.sim.Timeline;

/** Takes the next step apart in every pane, on copies. The runs themselves stay between steps until it is done. */
final class SlowMotion {
    private List<SlowMotionStep> slowSteps = List.of();

    boolean isActive() {
        return !slowSteps.isEmpty();
    }

    /** Moves every pane on by one slice, and says whether any had one left. */
    boolean next(List<Timeline> timelines, Predicate<SlowMotionStep> advance) {
        if (!isActive()) {
            slowSteps = timelines.stream().map(SlowMotionStep::new).toList();
        }
        return !slowSteps.stream().filter(advance).toList().isEmpty();
    }

    boolean hasReached(String phase) {
        return isActive() && slowSteps.stream().allMatch(slowStep -> slowStep.hasReached(phase));
    }

    void showIn(List<PaneFrame> panes) {
        for (int pane = 0; pane < slowSteps.size(); pane++) {
            panes.get(pane).show(slowSteps.get(pane));
        }
    }

    void stop() {
        slowSteps.forEach(SlowMotionStep::close);
        slowSteps = List.of();
    }
}
