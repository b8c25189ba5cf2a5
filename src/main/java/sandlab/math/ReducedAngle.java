package sandlab.math;

/**
 * An angle as a number of quarter turns and a rest of at most π/4. The rest is {@code head + tail}, which is more exact
 * than one {@code double}. Only the last two bits of {@code quarters} matter.
 */
record ReducedAngle(int quarters, double head, double tail) {
    /** π/2 in pieces of 33 bits, so that a piece times a number of quarter turns is exact. */
    private static final double[] PIECES = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21};

    /** What is missing from π/2 after each piece. */
    private static final double[] MISSING = {6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32};

    /** The next piece is needed if the subtraction has cancelled more bits than this. */
    private static final int[] MAX_CANCELLED = {16, 49, Integer.MAX_VALUE};

    private static final double QUARTERS_PER_RADIAN = 0.6366197723675814;

    /** Reduces a finite angle, in radians. */
    static ReducedAngle of(double angle) {
        if (Bits.upper(angle) <= Bits.upper(Math.PI / 4)) {
            return new ReducedAngle(0, angle, 0);
        }
        ReducedAngle size = Bits.upper(angle) <= Bits.upper(0x1p19 * Math.PI)
                ? ofModerate(Math.abs(angle))
                : HugeAngles.reduce(Math.abs(angle));
        return angle < 0 ? new ReducedAngle(-size.quarters, -size.head, -size.tail) : size;
    }

    private static ReducedAngle ofModerate(double angle) {
        int quarters = (int) (angle * QUARTERS_PER_RADIAN + 0.5);
        double rest = angle - quarters * PIECES[0];
        double error = quarters * MISSING[0];
        if (Bits.upper(angle) == Bits.upper(Math.PI / 2)) {
            rest -= PIECES[1];
            error = MISSING[1];
        } else if (quarters >= 32 || Bits.upper(angle) == Bits.upper(quarters * (Math.PI / 2))) {
            for (int i = 1;
                    Bits.exponent(angle) - Bits.exponent(Math.max(Double.MIN_NORMAL, Math.abs(rest - error)))
                            > MAX_CANCELLED[i - 1];
                    i++) {
                double before = rest;
                rest -= quarters * PIECES[i];
                error = quarters * MISSING[i] - ((before - rest) - quarters * PIECES[i]);
            }
        }
        double head = rest - error;
        return new ReducedAngle(quarters, head, (rest - head) - error);
    }
}
