package sandlab.formula;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.util.CombinatoricsUtils;
import sandlab.math.PortableMath;

/**
 * What a formula can do with numbers. A result that does not exist, as after a division by 0, is NaN. A comparison gives 1 for true
 * and 0 for false.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum Operator {
    ADD((a, b) -> a + b),
    SUBTRACT((a, b) -> a - b),
    MULTIPLY((a, b) -> a * b),
    /** An infinite quotient would not show the mistake, because {@code min(1 / 0, 5)} would then be 5. */
    DIVIDE((a, b) -> b == 0 ? Double.NaN : a / b),
    REMAINDER(PortableMath::remainder),
    LESS((a, b) -> a < b ? 1 : a >= b ? 0 : Double.NaN),
    AT_MOST((a, b) -> a <= b ? 1 : a > b ? 0 : Double.NaN),
    EQUAL((a, b) -> a == b ? 1 : a < b || a > b ? 0 : Double.NaN),
    NEGATE(a -> -a),

    // The operators from here on are functions, which a formula calls by their names.
    ABS(a -> Math.abs(a)),
    ATAN(PortableMath::atan),
    CEIL(Math::ceil),
    CHOOSE(Operator::choose),
    COS(PortableMath::cos),
    EXP(PortableMath::exp),
    FLOOR(Math::floor),
    LOG(PortableMath::log),
    LOG10(PortableMath::log10),
    MAX((a, b) -> Math.max(a, b)),
    MIN((a, b) -> Math.min(a, b)),
    /** In Java, NaN to the power of 0 is 1, which would hide a mistake. */
    POW((a, b) -> Double.isNaN(a) ? a : PortableMath.pow(a, b)),
    ROUND(a -> Math.floor(a + 0.5)),
    SIN(PortableMath::sin),
    SQRT(Math::sqrt),
    TAN(PortableMath::tan);

    private final int arity;
    private final DoubleBinaryOperator function;

    Operator(DoubleUnaryOperator ofOne) {
        arity = 1;
        function = (a, unused) -> ofOne.applyAsDouble(a);
    }

    Operator(DoubleBinaryOperator ofTwo) {
        arity = 2;
        function = ofTwo;
    }

    /** The operators that a formula calls by their names. */
    public static List<Operator> functions() {
        return List.of(values()).subList(ABS.ordinal(), values().length);
    }

    /** The number of its arguments. */
    public int arity() {
        return arity;
    }

    /** An operator with one argument ignores the second. */
    public double apply(double first, double second) {
        return function.applyAsDouble(first, second);
    }

    /** Returns the term that applies this operator to one or two arguments. */
    public Term of(Term... arguments) {
        return new Term.Operation(this, List.of(arguments));
    }

    private static double choose(double n, double k) {
        if (!PortableMath.isWhole(n) || !PortableMath.isWhole(k) || n > 1000) {
            return Double.NaN;
        }
        return k < 0 || k > n ? 0 : CombinatoricsUtils.binomialCoefficientDouble((int) n, (int) k);
    }
}
