package sandlab.material;

/** Chances of movement are whole 256ths, so that eight random bits always settle one. */
public final class Chance {
    public static final int NEVER = 0;
    public static final int ALWAYS = 256;

    private Chance() {}

    public static int of(double probability) {
        return (int) Math.round(probability * ALWAYS);
    }
}
