package sandlab.ui.look;

import javafx.scene.paint.Color;
import sandlab.material.Materials;
import sandlab.render.LightColors;
import sandlab.render.SafeColors;

/** The background behind worlds and plots, with the colours that must stand out against it. */
@SuppressWarnings("ImmutableEnumChecker") // A colour never changes, but JavaFX does not declare that.
public enum Backdrop {
    DARK("#0d1117", "#010409", "#ffffff", "#3fdb6b", "#4dd8ff"),
    LIGHT("#ffffff", "#d5dbe3", "#1f2328", "#0a8f38", "#0969da");

    public final Color background;

    /** For a sleeping chunk in a plot. */
    public final Color asleep;

    /** For text, arrows and the selection. */
    public final Color ink;

    /** For dirty rectangles. */
    public final Color visited;

    /** For the cell that is explained, and its trail. */
    public final Color trail;

    Backdrop(String background, String asleep, String ink, String visited, String trail) {
        this.background = Color.web(background);
        this.asleep = Color.web(asleep);
        this.ink = Color.web(ink);
        this.visited = Color.web(visited);
        this.trail = Color.web(trail);
    }

    /** Returns the materials with the colours in which they are drawn on this backdrop. */
    public Materials colored(Materials materials, boolean colorBlindSafe) {
        Materials chosen = colorBlindSafe ? SafeColors.of(materials) : materials;
        return this == LIGHT ? LightColors.of(chosen) : chosen;
    }
}
