package sandlab.experiment.sweep;

import java.util.function.DoubleUnaryOperator;
import sandlab.picture.Graph;
import sandlab.text.NumberFormats;

/** A value and its 95% confidence interval. {@code low} and {@code high} are NaN if the interval is not known. */
record Interval(double value, double low, double high) {
    private static final double NORMAL_QUANTILE = 1.959964;

    static Interval around(double value, double margin) {
        return new Interval(value, value - margin, value + margin);
    }

    /** Returns the share of independent tries that were hits, with the interval of Agresti and Coull. */
    static Interval ofShare(long hits, long tries) {
        double added = NORMAL_QUANTILE * NORMAL_QUANTILE;
        double middle = (hits + added / 2) / (tries + added);
        double margin = NORMAL_QUANTILE * Math.sqrt(middle * (1 - middle) / (tries + added));
        return new Interval((double) hits / tries, Math.max(0, middle - margin), Math.min(1, middle + margin));
    }

    boolean isKnown() {
        return Double.isFinite(low + high);
    }

    /** Applies a function to the value and to both ends. The function must keep the order of numbers. */
    Interval map(DoubleUnaryOperator function) {
        return new Interval(function.applyAsDouble(value), function.applyAsDouble(low), function.applyAsDouble(high));
    }

    Graph.Mark markAt(double x, int missingSeeds) {
        return new Graph.Mark(x, value, low, high, missingSeeds);
    }

    @Override
    public String toString() {
        return format(value) + (isKnown() ? " (" + format(low) + " to " + format(high) + ")" : "");
    }

    private static String format(double number) {
        return Double.isFinite(number) ? NumberFormats.rounded(number, 4) : "too large";
    }
}
