package sandlab.experiment.sweep;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import sandlab.picture.Graph;

/**
 * The mean of a measure over several seeds, and its 95% confidence interval from {@code low} to {@code high}. With fewer than two
 * values, the deviation and the interval are NaN.
 *
 * @param count the number of seeds that gave a value
 * @param isZeroOrOne whether each of the values is 0 or 1
 */
public record Estimate(long count, double mean, double deviation, double low, double high, boolean isZeroOrOne) {
    static final Estimate NONE = of(DoubleStream.empty());

    private static final Map<Double, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Collects the value of each seed. It ignores NaN, which stands for a value that does not exist. */
    static final class Tally implements DoubleConsumer {
        private final SummaryStatistics statistics = new SummaryStatistics();
        private boolean isZeroOrOne = true;

        @Override
        public void accept(double value) {
            if (!Double.isNaN(value)) {
                statistics.addValue(value);
                isZeroOrOne &= value == 0 || value == 1;
            }
        }

        /** Returns the mean with the interval of Student's t. */
        Estimate estimate() {
            long count = statistics.getN();
            double mean = statistics.getMean();
            if (count < 2) {
                return new Estimate(count, mean, Double.NaN, Double.NaN, Double.NaN, isZeroOrOne);
            }
            double deviation = statistics.getStandardDeviation();
            double margin = quantile(count - 1.0) * deviation / Math.sqrt((double) count);
            return new Estimate(count, mean, deviation, mean - margin, mean + margin, isZeroOrOne);
        }
    }

    static Estimate of(DoubleStream values) {
        var tally = new Tally();
        values.forEach(tally);
        return tally.estimate();
    }

    /** Whether all estimates of one measure show that it is a random yes or no: it is always 0 or 1, and some seeds disagree. */
    static boolean areOfYesOrNo(Collection<Estimate> all) {
        return all.stream().allMatch(Estimate::isZeroOrOne) && all.stream().anyMatch(one -> one.deviation > 0);
    }

    /** Widens the interval for a random yes or no. If 20 seeds all say no, Student's t would claim that yes cannot happen. */
    Estimate asYesOrNo() {
        if (count < 2) {
            return this;
        }
        Interval share = Interval.ofShare(Math.round(mean * count), count);
        return new Estimate(count, mean, deviation, Math.min(low, share.low()), Math.max(high, share.high()), true);
    }

    /** Returns the point of a graph. {@code seeds} is the number of seeds that the sweep asked for. */
    Graph.Mark markAt(double x, int seeds) {
        return new Graph.Mark(x, mean, low, high, seeds - (int) count);
    }

    /** How many standard errors a 95% interval reaches to each side, from Student's t distribution. */
    static double quantile(double degreesOfFreedom) {
        return QUANTILES.computeIfAbsent(
                degreesOfFreedom, n -> new TDistribution(null, n).inverseCumulativeProbability(0.975));
    }
}
