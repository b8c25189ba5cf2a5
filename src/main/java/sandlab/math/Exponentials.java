package sandlab.math;

/** The powers and logarithms of {@link PortableMath}. Each takes out a power of 2, and uses a polynomial for the rest. */
final class Exponentials {
    private static final double[] EXP = {
        0.16666666666666602,
        -0.0027777777777015593,
        6.613756321437934e-05,
        -1.6533902205465252e-06,
        4.1381367970572385e-08
    };
    private static final double[] LOG_ODD = {
        0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586
    };
    private static final double[] LOG_EVEN = {0.3999999999940942, 0.22222198432149784, 0.15313837699209373};
    private static final double[] LOG_FOR_POWER = {
        0.5999999999999946,
        0.4285714285785502,
        0.33333332981837743,
        0.272728123808534,
        0.23066074577556175,
        0.20697501780033842
    };
    private static final double LN_2 = 0.6931471805599453;
    private static final double LOG2_OF_E = 1.4426950408889634;

    /** A number as a sum, which is more exact than one {@code double}. The head has at most 21 bits. */
    private record Sum(double head, double tail) {}

    private Exponentials() {}

    static double exp(double x) {
        if (Double.isNaN(x) || Math.abs(x) > 746) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        if (Bits.upper(x) <= Bits.upper(LN_2 / 2)) {
            double c = expSeries(x);
            return Math.abs(x) < 0x1p-28 ? 1 + x : 1 - (x * c / (c - 2) - x);
        }
        int twos = Bits.upper(x) < Bits.upper(1.5 * LN_2)
                ? (int) Math.signum(x)
                : (int) (LOG2_OF_E * x + Math.copySign(0.5, x));
        double head = x - twos * Bits.LN_2_HEAD;
        double tail = twos * Bits.LN_2_TAIL;
        double c = expSeries(head - tail);
        return Bits.scaled(1 - ((tail - (head - tail) * c / (2 - c)) - head), twos);
    }

    /** Returns the c for which exp(x) = 1 + x + x c / (2 − c). */
    private static double expSeries(double x) {
        return x - x * x * Bits.polynomial(x * x, EXP);
    }

    static double log(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        }
        int fraction = Bits.upper(Bits.scaled(x, -Bits.exponent(x))) & 0xfffff;
        int twos = Bits.exponent(x) + (fraction >= 0x6a09c ? 1 : 0); // from about √2 on, round up
        double f = Bits.scaled(x, -twos) - 1;
        double tail = twos * Bits.LN_2_TAIL;
        double s = f / (2 + f);
        double square = s * s;
        double fourth = square * square;
        double series = square * Bits.polynomial(fourth, LOG_ODD) + fourth * Bits.polynomial(fourth, LOG_EVEN);
        double shortfall; // f − log(1 + f), less the tail
        if (((fraction + 2) & 0xfffff) < 3) { // f is tiny
            shortfall = f * f * (0.5 - 1.0 / 3 * f) - tail;
        } else if (fraction >= 0x6147a && fraction <= 0x6b851) { // f is large
            double half = 0.5 * f * f;
            shortfall = half - (s * (half + series) + tail);
        } else {
            shortfall = s * (f - series) - tail;
        }
        return twos * Bits.LN_2_HEAD - (shortfall - f);
    }

    static double log10(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return log(x);
        }
        int twos = Bits.exponent(x) + (x < 1 ? 1 : 0);
        return twos * 3.694239077158931e-13
                + 0.4342944819032518 * log(Bits.scaled(x, -twos))
                + twos * 0.30102999566361177;
    }

    static double pow(double base, double exponent) {
        double size = Math.abs(base);
        boolean whole = PortableMath.isWhole(exponent);
        if (exponent == 0) {
            return 1;
        } else if (Double.isNaN(base)
                || Double.isNaN(exponent)
                || (size == 1 && Double.isInfinite(exponent))
                || (base < 0 && Double.isFinite(base) && !whole)) {
            return Double.NaN;
        }
        boolean odd = whole && !PortableMath.isWhole(exponent / 2);
        return (odd ? Math.copySign(1.0, base) : 1) * positivePow(size, exponent);
    }

    private static double positivePow(double base, double exponent) {
        if (base == 1 || exponent == 1) {
            return base;
        } else if (exponent == 2 || exponent == 0.5 || exponent == -1) {
            return exponent == 2 ? base * base : exponent == 0.5 ? Math.sqrt(base) : 1 / base;
        }
        boolean huge = Bits.upper(exponent) > Bits.upper(0x1p31);
        if (base == 0
                || Double.isInfinite(base)
                || Math.abs(exponent) > 0x1p64
                || (huge && Math.abs(base - 1) > 0x1p-20)) {
            return (base > 1) == (exponent > 0) ? Double.POSITIVE_INFINITY : 0;
        }
        Sum log = huge ? log2NearOne(base - 1) : log2(base);
        double head = Bits.head(exponent);
        return twoToThe(head * log.head, (exponent - head) * log.head + exponent * log.tail);
    }

    private static Sum log2NearOne(double f) {
        double first = 1.4426950216293335 * f;
        double second = f * 1.9259629911266175e-08 - f * f * (0.5 - f * (1.0 / 3 - f * 0.25)) * LOG2_OF_E;
        double head = Bits.head(first + second);
        return new Sum(head, second - (head - first));
    }

    /** Uses log(x / centre) = 2 atanh(s), where s = (x − centre) / (x + centre), and the centre is 1 or 1.5. */
    private static Sum log2(double number) {
        int fraction = Bits.upper(Bits.scaled(number, -Bits.exponent(number))) & 0xfffff;
        int twos = Bits.exponent(number) + (fraction >= 0xbb67a ? 1 : 0); // from √3 on, round up
        boolean middle = fraction > 0x3988e && fraction < 0xbb67a; // between √1.5 and √3
        double centre = middle ? 1.5 : 1;
        double x = Bits.scaled(number, -twos);

        double inverse = 1 / (x + centre);
        double s = (x - centre) * inverse;
        double sHead = Bits.head(s);
        double sumHead = Bits.fromUpper(((Bits.upper(x) >> 1) | 0x20000000) + (middle ? 0xc0000 : 0x80000));
        double sTail = inverse * (((x - centre) - sHead * sumHead) - sHead * (x - (sumHead - centre)));

        // 3 atanh(s) = s (3 + s² + rest)
        double square = s * s;
        double rest = square * square * Bits.polynomial(square, LOG_FOR_POWER) + sTail * (sHead + s);
        double factorHead = Bits.head(3 + sHead * sHead + rest);
        double productTail = sTail * factorHead + (rest - ((factorHead - 3) - sHead * sHead)) * s;
        double productHead = Bits.head(sHead * factorHead + productTail);
        productTail -= productHead - sHead * factorHead;

        // Multiply by 2 / (3 ln 2), and add the base-2 logarithms of the centre and of the power of 2.
        double centreHead = middle ? 0.5849624872207642 : 0;
        double first = 0.9617967009544373 * productHead;
        double second = -7.028461650952758e-09 * productHead
                + productTail * 0.9617966939259756
                + (middle ? 1.350039202129749e-08 : 0);
        double head = Bits.head(first + second + centreHead + twos);
        return new Sum(head, second - (head - twos - centreHead - first));
    }

    private static double twoToThe(double head, double tail) {
        double whole = head + tail;
        if (Math.abs(whole) > 1100) {
            return whole > 0 ? Double.POSITIVE_INFINITY : 0;
        }
        int twos = Bits.upper(whole) <= Bits.upper(0.5) ? 0 : (int) (Bits.head(whole) + Math.copySign(0.5, whole));
        double restHead = Bits.head(tail + (head - twos));
        double first = restHead * 0.6931471824645996;
        double second = (tail - (restHead - (head - twos))) * LN_2 + restHead * -1.904654299957768e-09;
        double x = first + second;
        double error = second - (x - first);
        double c = expSeries(x);
        return Bits.scaled(1 - (x * c / (c - 2) - (error + x * error) - x), twos);
    }
}
