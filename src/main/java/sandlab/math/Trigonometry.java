package sandlab.math;

/** The trigonometric functions of {@link PortableMath}. Each makes its argument small, and then uses a polynomial. */
final class Trigonometry {
    private static final double SIN_FIRST = -0.16666666666666632;
    private static final double[] SIN = {
        0.00833333333332249,
        -0.0001984126982985795,
        2.7557313707070068e-06,
        -2.5050760253406863e-08,
        1.58969099521155e-10
    };
    private static final double[] COS = {
        0.0416666666666666,
        -0.001388888888887411,
        2.480158728947673e-05,
        -2.7557314351390663e-07,
        2.087572321298175e-09,
        -1.1359647557788195e-11
    };
    private static final double TAN_FIRST = 0.3333333333333341;
    private static final double[] TAN_ODD = {
        0.13333333333320124,
        0.021869488294859542,
        0.0035920791075913124,
        0.0005880412408202641,
        7.817944429395571e-05,
        -1.8558637485527546e-05
    };
    private static final double[] TAN_EVEN = {
        0.05396825397622605,
        0.0088632398235993,
        0.0014562094543252903,
        0.0002464631348184699,
        7.140724913826082e-05,
        2.590730518636337e-05
    };
    private static final double[] ATAN_EVEN = {
        0.3333333333333293,
        0.14285714272503466,
        0.09090887133436507,
        0.06661073137387531,
        0.049768779946159324,
        0.016285820115365782
    };
    private static final double[] ATAN_ODD = {
        -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916
    };

    /** The difference between π and {@code Math.PI}. */
    private static final double PI_TAIL = 1.2246467991473532e-16;

    private Trigonometry() {}

    /** Returns the sine of an angle that has been turned further by some quarter turns. One turn gives the cosine. */
    static double sin(double radians, int moreQuarters) {
        if (!Double.isFinite(radians)) {
            return Double.NaN;
        }
        ReducedAngle angle = ReducedAngle.of(radians);
        int quarters = angle.quarters() + moreQuarters;
        double size = (quarters & 1) == 0 ? smallSin(angle, angle.head() == radians) : smallCos(angle);
        return (quarters & 2) == 0 ? size : -size;
    }

    private static double smallSin(ReducedAngle angle, boolean wasSmall) {
        double x = angle.head();
        double square = x * x;
        double cube = square * x;
        double series = Bits.polynomial(square, SIN);
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        return wasSmall
                ? x + cube * (SIN_FIRST + square * series)
                : x - ((square * (0.5 * angle.tail() - cube * series) - angle.tail()) - cube * SIN_FIRST);
    }

    private static double smallCos(ReducedAngle angle) {
        double x = angle.head();
        double square = x * x;
        double rest = square * (square * Bits.polynomial(square, COS)) - x * angle.tail();
        // The same amount is taken from 1 and from x²/2. That is exact, and makes the rounding error smaller.
        double amount = Bits.upper(x) < Bits.upper(0.3)
                ? 0
                : Bits.upper(x) > Bits.upper(0.78125) ? 0.28125 : Bits.head(Math.abs(x) / 4);
        return Math.abs(x) < 0x1p-27 ? 1 : (1 - amount) - ((0.5 * square - amount) - rest);
    }

    static double tan(double radians) {
        if (!Double.isFinite(radians)) {
            return Double.NaN;
        }
        ReducedAngle angle = ReducedAngle.of(radians);
        boolean inverse = (angle.quarters() & 1) == 1;
        double x = angle.head();
        if (Math.abs(x) < 0x1p-28) {
            return inverse ? negativeInverse(x, angle.tail()) : x;
        }
        if (Bits.upper(x) < 0x3fe59428) { // about 0.674
            double rest = tanBeyond(x, angle.tail());
            return inverse ? negativeInverse(x, rest) : x + rest;
        }
        // Near π/4, use tan(π/4 − d) = (1 − tan d) / (1 + tan d).
        double sign = Math.signum(x);
        double distance = (Math.PI / 4 - sign * x) + (PI_TAIL / 4 - sign * angle.tail());
        double rest = tanBeyond(distance, 0);
        double small = distance + rest;
        double one = inverse ? -1 : 1;
        return sign * (one - 2 * (distance - (small * small / (small + one) - rest)));
    }

    /** Returns tan(x + tail) − x. */
    private static double tanBeyond(double x, double tail) {
        double square = x * x;
        double cube = square * x;
        double series = Bits.polynomial(square * square, TAN_ODD) + square * Bits.polynomial(square * square, TAN_EVEN);
        return tail + square * (cube * series + tail) + TAN_FIRST * cube;
    }

    /** Returns −1 / (x + rest), corrected by one step of Newton's method. */
    private static double negativeInverse(double x, double rest) {
        double head = Bits.head(x + rest);
        double guess = -1 / (x + rest);
        double guessHead = Bits.head(guess);
        return guessHead + guess * ((1 + guessHead * head) + guessHead * (rest - (head - x)));
    }

    static double atan(double slope) {
        double x = Math.abs(slope);
        double angle;
        if (x < 0.4375) {
            angle = x < 0x1p-29 ? x : x - atanShortfall(x);
        } else if (x < 0.6875) {
            angle = plusAtan(0.4636476090008061, 2.2698777452961687e-17, (2 * x - 1) / (2 + x));
        } else if (x < 1.1875) {
            angle = plusAtan(Math.PI / 4, PI_TAIL / 4, (x - 1) / (x + 1));
        } else if (x < 2.4375) {
            angle = plusAtan(0.982793723247329, 1.3903311031230998e-17, (x - 1.5) / (1 + 1.5 * x));
        } else {
            angle = plusAtan(Math.PI / 2, PI_TAIL / 2, -1 / x);
        }
        return Math.copySign(angle, slope);
    }

    /** Adds the arc tangent of a small slope to the angle {@code head + tail}. */
    private static double plusAtan(double head, double tail, double slope) {
        return head - ((atanShortfall(slope) - tail) - slope);
    }

    /** Returns x − atan(x). */
    private static double atanShortfall(double x) {
        double square = x * x;
        double fourth = square * square;
        return x * (square * Bits.polynomial(fourth, ATAN_EVEN) + fourth * Bits.polynomial(fourth, ATAN_ODD));
    }

    static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        boolean left = Math.copySign(1.0, x) < 0;
        if (y != 0 && (x == 0 || (Double.isInfinite(y) && Double.isFinite(x)))) {
            return Math.copySign(Math.PI / 2, y);
        }
        double angle = y == 0 ? 0 : Double.isInfinite(y) ? Math.PI / 4 : atan(Math.abs(y / x));
        return Math.copySign(left ? Math.PI - (angle - PI_TAIL) : angle, y);
    }
}
