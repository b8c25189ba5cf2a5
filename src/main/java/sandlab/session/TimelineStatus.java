package sandlab.session;

import java.util.List;

/**
 * The position of a run on its timeline, and the state of the user's edits.
 *
 * @param furthest the latest step that the run has reached
 * @param targetStep the seek target during a seek, and the current step otherwise
 * @param editedSteps the steps at which the user has made an edit
 * @param revision a number that rises with every change to the document or the edits
 */
public record TimelineStatus(
        int first,
        int furthest,
        int targetStep,
        List<Integer> editedSteps,
        boolean canUndo,
        boolean canRedo,
        boolean unsaved,
        long revision) {}
