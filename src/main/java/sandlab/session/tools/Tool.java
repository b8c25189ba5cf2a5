package sandlab.session.tools;

import java.util.Optional;
import java.util.stream.Stream;
import sandlab.workspace.Setup;

/** The tools that the user can apply to the world with the mouse or the keyboard cursor. */
public enum Tool {
    HAND("Hand", "Click a cell to ask why. Drag a body to throw it, or the world to pan", "V"),
    BRUSH("Brush", "Paint freehand. The right button erases", "B"),
    LINE("Line", "Drag from one end to the other", "N"),
    RECTANGLE("Rectangle", "Drag from corner to corner", "X"),
    FILL("Fill", "Click to fill a connected area", "G"),
    ERASER("Eraser", "Erase cells, or click a body, emitter or sink to remove it", "E"),
    EMITTER("Emitter", "Click or drag to place a source of the material", "U"),
    SINK("Sink", "Click or drag to place a drain", "Y"),
    HEAT("Heat", "Hold to heat what is there", "Shift+H"),
    COOL("Cool", "Hold to cool what is there", "Shift+K"),
    BLAST("Blast", "Click to set off a blast. Its radius is three times the size", "Shift+X"),
    RULER("Ruler", "Drag a line, to plot the values along it", "Q"),
    BOX("Box", "Click to drop a box, or drag to set its size", "Shift+B"),
    BALL("Ball", "Click to drop a ball, or drag to set its size", "Shift+O"),
    CUP("Cup", "Click to drop a cup, or drag to set its size", "Shift+C"),
    PLAYER("Player", "Click to drop a player. A and D walk, and W jumps and swims", "Shift+P");

    public final String title;
    public final String help;
    public final String key;

    Tool(String title, String help, String key) {
        this.title = title;
        this.help = help;
        this.key = key;
    }

    public boolean usesMaterial() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL || this == EMITTER;
    }

    /** Whether the tool can paint a value in place of a material. The eraser gives it its initial number. */
    public boolean usesValue() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == ERASER;
    }

    /** Says why the tool cannot be used, if it cannot. Hidden panes count too, because all panes share the edits. */
    public Optional<String> refusalIn(Setup setup) {
        if ((this == HEAT || this == COOL)
                && setup.scenario().automaton().heat().isEmpty()) {
            return Optional.of("This world has no heat. Switch it on in the Rules tab, under World");
        } else if (this == RULER && setup.scenario().automaton().values().isEmpty()) {
            return Optional.of("The ruler plots values, and this world has none. Add one in the Rules tab");
        }
        boolean forbidden = Stream.concat(Stream.of(setup.single()), setup.compared().stream())
                .anyMatch(pane -> !pane.scenario().automaton().edges().allowsBodies());
        return dropsBody() && forbidden
                ? Optional.of(
                        "Bodies cannot cross a wrapped edge, or an endless one. To add one, change the edges in the Rules tab of the desktop program")
                : Optional.empty();
    }

    public boolean dropsBody() {
        return compareTo(BOX) >= 0;
    }
}
