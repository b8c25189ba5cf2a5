package sandlab.experiment.sweep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import sandlab.io.FileProblems;

/**
 * Counts values in bins that double in width: from 1 to under 2, from 2 to under 4, and so on. Each count is divided by the width of its
 * bin. So a power law is a straight line on logarithmic axes, and has its true exponent.
 */
final class Histogram {
    /** Of the bins that expect very few values, only the lucky ones get any. A fit through them would be too flat. */
    static final int MIN_VALUES_TO_FIT = 10;

    /** For each bin's power of two, how many values each seed has in that bin. */
    private final NavigableMap<Integer, Map<Long, Long>> bins = new TreeMap<>();

    private final Map<Long, Long> totalsBySeed = new HashMap<>();
    private boolean allWhole = true;

    /** Adds a value. One of 0 or less is in no bin, but it counts for the total. */
    void add(long seed, double value) {
        if (Double.isFinite(value)) {
            totalsBySeed.merge(seed, 1L, Long::sum);
            allWhole &= value == Math.rint(value);
            if (value > 0) {
                bins.computeIfAbsent(Math.getExponent(value), any -> new HashMap<>())
                        .merge(seed, 1L, Long::sum);
            }
        }
    }

    /** Adds a column of a CSV file of avalanches. */
    void addAvalanches(long seed, Path file, String column) {
        totalsBySeed.putIfAbsent(seed, 0L);
        try (CSVParser rows = CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(file))) {
            rows.forEach(row -> add(seed, Double.parseDouble(row.get(column))));
        } catch (IOException e) {
            throw FileProblems.cannot("read", file, e);
        } catch (IllegalArgumentException | UncheckedIOException e) {
            throw SweepFolder.damaged(file);
        }
    }

    /**
     * Returns a point for each bin that has values, at the geometric mean of its first and last value.
     *
     * @param seeds the number of seeds that the sweep asked for
     */
    Stream<PlotPoint> points(RunGroup group, int seeds) {
        // Values of different seeds are independent. Several values of one run, such as its avalanches, are not.
        boolean areIndependent =
                totalsBySeed.size() > 1 && totalsBySeed.values().stream().allMatch(total -> total == 1);
        return bins.entrySet().stream().map(bin -> {
            double width = Math.scalb(1.0, bin.getKey());
            double x = Math.sqrt(width * (2 * width - (allWhole ? 1 : 0)));
            Map<Long, Jackknife.Part> parts = new HashMap<>();
            totalsBySeed.forEach((seed, total) ->
                    parts.put(seed, new Jackknife.Part(bin.getValue().getOrDefault(seed, 0L) / width, total)));
            Jackknife density = Jackknife.ofParts(parts);
            Interval interval = areIndependent
                    ? Interval.ofShare(bin.getValue().size(), parts.size()).map(share -> share / width)
                    : density.interval().map(end -> Math.max(0, end));
            long count =
                    bin.getValue().values().stream().mapToLong(Long::longValue).sum();
            return new PlotPoint(
                    interval.markAt(x, seeds - parts.size()), () -> density, group, x, count >= MIN_VALUES_TO_FIT);
        });
    }
}
