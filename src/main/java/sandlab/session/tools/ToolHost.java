package sandlab.session.tools;

import sandlab.grid.Line;
import sandlab.scenario.EditAction;
import sandlab.workspace.Frame;

/** What a tool needs from the session. */
public interface ToolHost {
    /** Applies an edit action that starts a new undo step. */
    void begin(EditAction action);

    /** Applies a further edit action in the same undo step. */
    void add(EditAction action);

    /** Plots the values along a line. */
    void plotAlong(Line line);

    /** Shows a short message. */
    void tell(String notice);

    /** Returns the frame on screen. */
    Frame frame();

    boolean isPlaying();

    ToolSettings settings();
}
