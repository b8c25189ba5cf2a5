package sandlab.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The mean of a series of numbers, and its standard error. Numbers that follow each other may be alike, as the steps of a run are. They
 * then tell less than independent numbers would, and the error allows for that.
 *
 * <p>It keeps only the sums of up to 128 <em>batches</em> of equal length. When they are full, it joins them in pairs. The error comes from
 * how much the batches differ, and from how alike nearby batches still are. That is Geyer's "initial monotone sequence" method.
 */
public final class RunningMean {
    private static final int MAX_BATCHES = 128;

    /** A series must be worth this many independent numbers. From a shorter one, the error would often come out too small. */
    private static final int MIN_INDEPENDENT = 20;

    /** The sum of each full batch, and then that of the batch that is being filled. */
    private final double[] sums = new double[MAX_BATCHES];

    private long count;

    /** The sums are of the differences from the first number. So a series that never changes has no rounding errors. */
    private double first;

    /** The variance that a batch's mean would have if the batches were independent. It is computed again when a batch is full. */
    private double variance;

    private long varianceIsFor = -1;

    /** Continues from what {@link #toStore} has returned. An empty list starts a new mean. */
    public RunningMean(List<Long> stored) {
        count = stored.isEmpty() ? 0 : Math.max(0, stored.get(0));
        first = stored.size() < 2 ? 0 : Double.longBitsToDouble(stored.get(1));
        for (int i = 0; i < Math.min(stored.size() - 2, MAX_BATCHES); i++) {
            sums[i] = Double.longBitsToDouble(stored.get(i + 2));
        }
    }

    public List<Long> toStore() {
        List<Long> stored = new ArrayList<>(List.of(count, Double.doubleToLongBits(first)));
        Arrays.stream(sums, 0, fullBatches() + 1).forEach(sum -> stored.add(Double.doubleToLongBits(sum)));
        return stored;
    }

    public long count() {
        return count;
    }

    public void add(double number) {
        long length = batchLength();
        first = count == 0 ? number : first;
        sums[fullBatches()] += number - first;
        count++;
        if (batchLength() > length) {
            Arrays.setAll(sums, i -> 2 * i < MAX_BATCHES ? sums[2 * i] + sums[2 * i + 1] : 0);
        }
    }

    /** Returns NaN if there is no number yet, or if one of them was NaN. */
    public double mean() {
        double total = 0;
        for (double sum : sums) {
            total += sum;
        }
        return first + total / (double) count;
    }

    /** Returns NaN if the series is too short to tell: it is worth fewer than 20 independent numbers. */
    public double error() {
        long inFullBatches = fullBatches() * batchLength();
        if (varianceIsFor != inFullBatches) {
            varianceIsFor = inFullBatches;
            variance = fullBatches() < MIN_INDEPENDENT ? Double.NaN : varianceOf(deviations());
        }
        return Math.sqrt(variance * (double) batchLength() / (double) count);
    }

    private long batchLength() {
        return Math.max(1, Long.highestOneBit(count / (MAX_BATCHES / 2)));
    }

    private int fullBatches() {
        return (int) (count / batchLength());
    }

    /** How far the mean of each full batch is from the mean of them all. */
    private double[] deviations() {
        double[] deviations = new double[fullBatches()];
        double total = 0;
        for (int i = 0; i < deviations.length; i++) {
            deviations[i] = sums[i] / (double) batchLength();
            total += deviations[i];
        }
        for (int i = 0; i < deviations.length; i++) {
            deviations[i] -= total / deviations.length;
        }
        return deviations;
    }

    /** Adds up the covariances of batches that are 0, 1, 2, … apart. It takes them in pairs, and stops when a pair is only noise. */
    private static double varianceOf(double[] deviations) {
        int batches = deviations.length;
        double own = covariance(deviations, 0);
        double total = -own;
        double pair = Double.POSITIVE_INFINITY;
        for (int lag = 0; lag <= batches / 3; lag += 2) {
            pair = Math.min(pair, covariance(deviations, lag) + covariance(deviations, lag + 1));
            if (pair <= 0) {
                // The deviations are from the series' own mean. That makes each of the 2 × lag - 1 covariances a little
                // too small.
                double variance = Math.max(total * batches / (batches - Math.max(1, 2 * lag - 1)), own / batches);
                return own * batches >= MIN_INDEPENDENT * variance ? variance : Double.NaN;
            }
            total += 2 * pair;
        }
        return Double.NaN;
    }

    private static double covariance(double[] deviations, int lag) {
        double total = 0;
        for (int i = lag; i < deviations.length; i++) {
            total += deviations[i] * deviations[i - lag];
        }
        return total / deviations.length;
    }
}
