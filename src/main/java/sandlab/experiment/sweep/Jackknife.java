package sandlab.experiment.sweep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A number that is computed from the runs of several seeds, and what it becomes if one seed is left out. The more it changes, the wider
 * is its interval. This method is called the <em>jackknife</em>.
 *
 * <p>All combinations of a sweep have the same seeds, so a lucky seed can raise all points of a curve together. Only the seeds are
 * independent. That is why a seed is left out of all points at once.
 *
 * @param withoutSeed for each seed that has a part in the number, the number without that seed
 * @param seeds how many seeds the number rests on. It is not whole if its parts have different numbers of seeds
 */
record Jackknife(double value, Map<Long, Double> withoutSeed, double seeds) {
    /** What one seed adds above and below the line of a fraction. */
    record Part(double amount, double weight) {}

    /** Returns the sum of the amounts, divided by the sum of the weights. If each weight is 1, that is a mean. */
    static Jackknife ofParts(Map<Long, Part> bySeed) {
        double weight = bySeed.values().stream().mapToDouble(Part::weight).sum();
        double value = bySeed.values().stream().mapToDouble(Part::amount).sum() / weight;
        Map<Long, Double> withoutSeed = new HashMap<>();
        bySeed.forEach((seed, part) -> withoutSeed.put(
                seed,
                weight == part.weight
                        ? Double.NaN
                        : value + (value * part.weight - part.amount) / (weight - part.weight)));
        return new Jackknife(value, withoutSeed, bySeed.size());
    }

    /** Computes a number from several others. {@code formula} gets their values in the order of the list. */
    static Jackknife of(List<Jackknife> inputs, ToDoubleFunction<double[]> formula) {
        Map<Long, Double> withoutSeed = new HashMap<>();
        inputs.stream()
                .flatMap(input -> input.withoutSeed.keySet().stream())
                .distinct()
                .forEach(seed -> withoutSeed.put(
                        seed,
                        formula.applyAsDouble(inputs.stream()
                                .mapToDouble(input -> input.withoutSeed.getOrDefault(seed, input.value))
                                .toArray())));
        double value = formula.applyAsDouble(
                inputs.stream().mapToDouble(Jackknife::value).toArray());
        // An input with few seeds adds most of the error, so it must count most. The harmonic mean does that.
        double seeds = inputs.size()
                / inputs.stream().mapToDouble(input -> 1 / input.seeds).sum();
        return new Jackknife(value, withoutSeed, Math.rint(10 * seeds) / 10);
    }

    /** Returns the number with its interval from Student's t. The interval is not known if there are fewer than two seeds. */
    Interval interval() {
        if (seeds < 2) {
            return Interval.around(value, Double.NaN);
        }
        double variance = StatUtils.populationVariance(
                withoutSeed.values().stream().mapToDouble(Double::doubleValue).toArray());
        return Interval.around(value, Estimate.quantile(seeds - 1) * Math.sqrt(variance * (withoutSeed.size() - 1)));
    }
}
