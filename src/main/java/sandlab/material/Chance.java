package sandlab.material;

import sandlab.math.PortableMath;

/** The chance of a move, as a whole number of 256ths. Eight random bits are then enough to toss its coin. */
public final class Chance {
    public static final int NEVER = 0;
    public static final int ALWAYS = 256;

    private Chance() {}

    public static int of(double probability) {
        return (int) PortableMath.round(probability * ALWAYS);
    }
}
