package sandlab.experiment.sweep;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A mean over seeds. With one value there is no deviation, and it is NaN.
 *
 * @param margin half the 95% interval of the mean, by Student's t
 */
public record Estimate(long count, double mean, double deviation, double margin) {
    private static final Map<Long, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Values that are NaN are left out. */
    public static Estimate of(DoubleStream values) {
        var statistics = new SummaryStatistics();
        values.filter(value -> !Double.isNaN(value)).forEach(statistics::addValue);
        long count = statistics.getN();
        if (count < 2) {
            return new Estimate(count, statistics.getMean(), Double.NaN, Double.NaN);
        }
        double quantile = QUANTILES.computeIfAbsent(
                count, n -> new TDistribution(null, n - 1.0).inverseCumulativeProbability(0.975));
        return new Estimate(
                count,
                statistics.getMean(),
                statistics.getStandardDeviation(),
                quantile * statistics.getStandardDeviation() / Math.sqrt((double) count));
    }
}
