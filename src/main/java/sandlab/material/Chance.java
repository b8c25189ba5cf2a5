package sandlab.material;

/** The two special chances of a move. All others lie between them. */
public final class Chance {
    public static final double NEVER = 0;
    public static final double ALWAYS = 1;

    private Chance() {}
}
