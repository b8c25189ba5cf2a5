package sandlab.ui.paint;

import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import sandlab.session.Setup;

/** The tools that the user can apply to the world with the mouse or the keyboard cursor. */
public enum Tool {
    HAND("Hand", "Click a cell to ask why. Drag a body to throw it, or the world to pan", Feather.MOUSE_POINTER, "V"),
    BRUSH("Brush", "Paint freehand. The right button erases", Feather.EDIT_2, "B"),
    LINE("Line", "Drag from one end to the other", Feather.MINUS, "N"),
    RECTANGLE("Rectangle", "Drag from corner to corner", Feather.SQUARE, "X"),
    FILL("Fill", "Click to fill a connected area", Feather.DROPLET, "G"),
    ERASER("Eraser", "Erase cells, or click a body, emitter or sink to remove it", Feather.DELETE, "E"),
    EMITTER("Emitter", "Click or drag to place a source of the material", Feather.CLOUD_RAIN, "U"),
    SINK("Sink", "Click or drag to place a drain", Feather.TRASH_2, "Y"),
    BOX("Box", "Click to drop a box, or drag to set its size", Feather.PACKAGE, "Shift+B"),
    BALL("Ball", "Click to drop a ball, or drag to set its size", Feather.CIRCLE, "Shift+O"),
    CUP("Cup", "Click to drop a cup, or drag to set its size", Feather.COFFEE, "Shift+C"),
    PLAYER("Player", "Click to drop a player. A and D walk, and W jumps and swims", Feather.USER, "Shift+P");

    public final String title;
    final String help;
    public final Feather icon;
    public final String key;

    Tool(String title, String help, Feather icon, String key) {
        this.title = title;
        this.help = help;
        this.icon = icon;
        this.key = key;
    }

    boolean usesMaterial() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL || this == EMITTER;
    }

    /** Says why the tool cannot be used, if it cannot. Hidden panes count too, because all panes share the edits. */
    Optional<String> refusalIn(Setup setup) {
        boolean wraps = Stream.concat(Stream.of(setup.single()), setup.compared().stream())
                .anyMatch(pane -> pane.scenario().automaton().edges().wraps());
        return dropsBody() && wraps
                ? Optional.of("Bodies cannot cross a wrapped edge. To add one, change the edges in the Rules tab")
                : Optional.empty();
    }

    boolean dropsBody() {
        return compareTo(BOX) >= 0;
    }
}
