package sandlab.session;

import sandlab.document.Shipped;
import sandlab.document.Viewpoint;

/** The three ways in that the first screen offers. */
public enum Start {
    PLAY("Play", "Pour sand, water and fire into a world of your own.", "volcano"),
    LEARN("Learn", "Short lessons, from one falling grain to rules that you draw.", "two-rule-sand"),
    COMPARE("Compare", "Two ways to compute one world, side by side. Which is faster?", Shipped.FIRST);

    public static final String GREETING = "A world of cells, and a simple rule for each";

    /** Explains the two panes of {@link #COMPARE} as they open. */
    private static final String ABOUT_MODES = "naive visits every cell. dirty-rect visits only the green rectangles";

    public final String title;
    public final String help;

    /** The shipped scenario whose picture stands for this way. */
    public final String picture;

    Start(String title, String help, String picture) {
        this.title = title;
        this.help = help;
        this.picture = picture;
    }

    /** Sets the speed and the notice with which this way begins. Call it before opening the way's scenario. */
    public void prepare(Session session) {
        session.playback().speed().set(Viewpoint.DEFAULT_SPEED);
        session.notice().set(this == COMPARE ? ABOUT_MODES : "");
    }
}
