package sandlab.sim;

import java.util.BitSet;
import java.util.List;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.Particle;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.FormulaInput;
import sandlab.formula.Source;
import sandlab.formula.Term;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.scenario.Probe;

/** Measures one probe of the kind {@code value}. It adds the results in a fixed order, so the sum has the same bits in every mode. */
final class ValueProbe {
    private final Simulation run;
    private final Probe.OfValues probe;
    private final BlockEvaluator evaluator;

    /** Whether the probe leaves some materials out. If so, the evaluator's second term says which cells count. */
    private final boolean filters;

    private final Shape shape;
    private long count;
    private double sum;
    private float min;
    private float max;

    ValueProbe(Simulation run, Probe.OfValues probe) {
        this.run = run;
        this.probe = probe;
        var ids = new BitSet();
        probe.materials().forEach(ids::set);
        filters = ids.cardinality() < run.scenario().materials().count();
        Term term = probe.formula().term();
        evaluator = new BlockEvaluator(
                filters ? List.of(term, new Term.Read(new Source.OfMaterials(ids), 0, 0)) : List.of(term));
        shape = probe.area();
    }

    /** Returns the mean, the smallest result, the largest and the sum. If any result is missing, they all are. */
    double[] measure(List<Particle> particles) {
        count = 0;
        sum = 0;
        min = Float.POSITIVE_INFINITY;
        max = Float.NEGATIVE_INFINITY;
        CellStore cells = run.cells();
        var input = new FormulaInput(
                cells, run.scenario().automaton().edges(), run.scenario().dice(run.step()), -1);
        Rect area =
                shape.equals(cells.space()) ? cells.extent() : shape.bounds().intersection(cells.space());
        evaluator.forEachBlock(input, area, block -> {
            for (int y = block.y(); y < block.bottom(); y++) {
                addRow(block.x(), y, block.width());
            }
        });
        for (Particle particle : probe.countsParticles() ? particles : List.<Particle>of()) {
            Point at = particle.at().cell();
            if (area.contains(at)) {
                evaluator.evaluateWith(input, at.x(), at.y(), source -> numberOf(particle.grain(), source));
                addRow(at.x(), at.y(), 1);
            }
        }
        return Double.isFinite(sum) ? new double[] {sum / count, min, max, sum} : new double[] {sum, sum, sum, sum};
    }

    private void addRow(int x, int y, int length) {
        float[] results = evaluator.results(0);
        float[] wanted = evaluator.results(filters ? 1 : 0);
        int first = evaluator.index(x, y);
        boolean isRect = shape instanceof Rect;
        double ofRow = 0;
        float least = min;
        float most = max;
        int counted = 0;
        for (int i = first; i < first + length; i++) {
            if ((!filters || wanted[i] != 0) && (isRect || shape.contains(x + i - first, y))) {
                float result = results[i];
                ofRow += result;
                least = result < least ? result : least;
                most = result > most ? result : most;
                counted++;
            }
        }
        sum += ofRow;
        min = least;
        max = most;
        count += counted;
    }

    /** Returns what a particle gives in place of its cell, or NaN for a value that stays in the cell. */
    private double numberOf(LooseGrain grain, Source source) {
        if (source instanceof Source.OfValue wanted && wanted.value().moves()) {
            return grain.numberOf(wanted.value(), run.scenario().automaton().values());
        }
        return source instanceof Source.OfMaterials wanted ? wanted.ids().get(grain.material()) ? 1 : 0 : Double.NaN;
    }
}
