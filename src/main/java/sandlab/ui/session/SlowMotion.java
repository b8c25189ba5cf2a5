package sandlab.ui.session;

import java.util.List;
import java.util.function.Predicate;
import sandlab.engine.Phase;
import sandlab.explain.SlowMotionStep;
import sandlab.sim.Timeline;

/** Takes the next step apart in every pane, on copies. The runs themselves stay between steps until it is done. */
final class SlowMotion {
    private List<SlowMotionStep> dissections = List.of();

    boolean isActive() {
        return !dissections.isEmpty();
    }

    /** Moves every pane on by one slice, and says whether any had one left. */
    boolean next(List<Timeline> timelines, Predicate<SlowMotionStep> slice) {
        if (!isActive()) {
            dissections = timelines.stream().map(SlowMotionStep::new).toList();
        }
        return !dissections.stream().filter(slice).toList().isEmpty();
    }

    boolean hasReached(Phase phase) {
        return isActive()
                && dissections.stream()
                        .allMatch(dissection -> dissection.slice().phase().compareTo(phase) >= 0);
    }

    void showIn(List<PaneFrame> panes) {
        for (int pane = 0; pane < dissections.size(); pane++) {
            panes.get(pane).show(dissections.get(pane));
        }
    }

    void stop() {
        dissections.forEach(SlowMotionStep::close);
        dissections = List.of();
    }
}
