package sandlab.session;

import java.util.List;

/**
 * Where a run is on its timeline.
 *
 * @param furthest the latest step that it has been at
 * @param goal the step that it is hurrying to, or else the one that it is at
 * @param editedSteps those at which the user has done something
 */
public record TimelineStatus(
        int first,
        int furthest,
        int goal,
        List<Integer> editedSteps,
        boolean canUndo,
        boolean canRedo,
        boolean unsaved) {}
