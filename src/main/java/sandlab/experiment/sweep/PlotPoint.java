package sandlab.experiment.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sandlab.picture.Graph;

/**
 * A measured point of a graph, with what a fit or a theory needs to know about it.
 *
 * @param bySeed computes how the point's y depends on each seed
 * @param xBySeed computes that for its x, if x is measured too
 * @param index the value of {@code i} in the formula of a theory
 * @param canBeFitted is false for a bin of a histogram that has too few values
 */
record PlotPoint(
        Graph.Mark mark,
        Supplier<Jackknife> bySeed,
        Optional<Supplier<Jackknife>> xBySeed,
        RunGroup group,
        double index,
        boolean canBeFitted) {
    PlotPoint(Graph.Mark mark, Supplier<Jackknife> bySeed, RunGroup group, double index, boolean canBeFitted) {
        this(mark, bySeed, Optional.empty(), group, index, canBeFitted);
    }

    PlotPoint withMeasuredX(Supplier<Jackknife> measured) {
        return new PlotPoint(mark, bySeed, Optional.of(measured), group, index, canBeFitted);
    }

    /** Returns the mean of a measure. {@code seeds} is the number of seeds that the sweep asked for. */
    static PlotPoint ofMean(double x, RunGroup group, String measure, int seeds) {
        return new PlotPoint(group.estimate(measure).markAt(x, seeds), () -> group.bySeed(measure), group, 0, true);
    }

    PlotPoint withIndex(double other) {
        return new PlotPoint(mark, bySeed, group, other, canBeFitted);
    }

    /** Returns a point whose y is the baseline's y, divided by the y of this point. */
    PlotPoint speedUpOver(PlotPoint baseline) {
        Jackknife ratio = Jackknife.of(List.of(baseline.bySeed.get(), bySeed.get()), means -> means[0] / means[1]);
        int missing = Math.max(mark.missingSeeds(), baseline.mark.missingSeeds());
        return new PlotPoint(ratio.interval().markAt(mark.x(), missing), () -> ratio, group, index, canBeFitted);
    }
}
