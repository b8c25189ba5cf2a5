package sandlab.session;

import java.util.List;
import java.util.Optional;
import sandlab.scenario.PaneLayout;

/** What the user can ask for with one key or one button, in the window and in the web player alike. */
public enum Command {
    UNDO("Undo", "Shortcut+Z"),
    REDO("Redo", "Shortcut+Y or Shortcut+Shift+Z"),
    CLEAR_EDITS("Remove all my edits", "Shortcut+Backspace"),
    CLEAR_LATER_EDITS("Remove the edits after this step", ""),
    MAKE_START("Make this the start", ""),
    EDIT_RULES("Rules and materials", "Shortcut+M"),
    FOLLOW_GRAIN("Follow the selected grain", "T"),
    LARGER_BRUSH("Larger brush", "]"),
    SMALLER_BRUSH("Smaller brush", "["),
    COMPARE("Single or compare", "C"),
    FIT("Fit the world", "F or 0"),
    ZOOM_IN("Zoom in", "+ or ="),
    ZOOM_OUT("Zoom out", "-"),
    PLOTS("Show or hide the plots", "P"),
    TIMINGS("Show or hide modes and timings", "Shift+T"),
    LARGE_PLOT("Enlarge the next plot", "Z"),
    PLAY("Play or pause", "Space"),
    STEP("Step", "Right"),
    STEP_BACK("Step back", "Left"),
    PHASE("One phase of a step", "Shift+Right"),
    CELL("One cell of a step", "Shortcut+Right"),
    RESET("Back to the start", "R"),
    NEXT_STOP("Play to the next bookmark or note", "Shift+Down"),
    LAST_STOP("Back to the previous bookmark or note", "Shift+Up"),
    DIFFERENCE("Go to the first difference", "");

    private static final double ZOOM_STEP = 1.5;

    public final String title;
    private final String keys;

    Command(String title, String keys) {
        this.title = title;
        this.keys = keys;
    }

    /** Returns the keys of this command, as {@link Keyboard} names them. A menu shows the first. */
    public List<String> keys() {
        return keys.isEmpty() ? List.of() : List.of(keys.split(" or "));
    }

    public void run(Session session) {
        ScenarioEditor editor = session.editor();
        Playback playback = session.playback();
        SharedView view = session.view();
        switch (this) {
            case UNDO -> editor.undo();
            case REDO -> editor.redo();
            case CLEAR_EDITS -> editor.clearEdits();
            case CLEAR_LATER_EDITS -> editor.clearLaterEdits();
            case MAKE_START -> editor.makeStart();
            case EDIT_RULES -> view.askForRules();
            case FOLLOW_GRAIN -> toggle(session.why().follows());
            case LARGER_BRUSH -> session.toolbox().resize(1);
            case SMALLER_BRUSH -> session.toolbox().resize(-1);
            case COMPARE ->
                editor.changeSetup(
                        setup -> setup.withLayout(setup.hasSeveralPanes() ? PaneLayout.SINGLE : PaneLayout.COMPARE));
            case FIT -> view.camera().fit(Optional.empty());
            case ZOOM_IN -> view.zoom(ZOOM_STEP);
            case ZOOM_OUT -> view.zoom(1 / ZOOM_STEP);
            case PLOTS -> toggle(view.plotsShown());
            case TIMINGS -> view.showTimings(!view.timings().get());
            case LARGE_PLOT -> view.enlargeNext();
            case PLAY -> playback.playOrPause();
            case STEP -> playback.step();
            case STEP_BACK -> playback.stepBack();
            case PHASE -> playback.stepPhase();
            case CELL -> playback.stepCell();
            case RESET -> playback.reset();
            case NEXT_STOP -> session.stops().forward();
            case LAST_STOP -> session.stops().back();
            case DIFFERENCE -> view.goToDifference();
        }
    }

    private static void toggle(Variable<Boolean> flag) {
        flag.set(!flag.get());
    }
}
