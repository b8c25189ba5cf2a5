package sandlab.sim;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sandlab.body.state.Particle;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.rule.stage.Variant;
import sandlab.scenario.Probe;

/** Measures the probes that can be read from the cells and the particles as they are now. */
final class CellProbes {
    private final Simulation run;
    private final CellFinder finder;

    CellProbes(Simulation run) {
        this.run = run;
        finder = new CellFinder(run);
    }

    /** Counts cells and particles. For the whole world, the ledger has the answer and no cell needs to be read. */
    double count(Probe.Count probe, List<Particle> particles) {
        if (probe.area().equals(run.cells().space())) {
            return (double) probe.materials().stream()
                    .mapToLong(id -> run.ledger()
                            .entry(run.scenario().materials().get(id))
                            .balance())
                    .sum();
        }
        long[] count = {measuredBy(probe, particles).count()};
        finder.forEachBlock(probe.materials(), probe.area(), (start, top, rows, strips) -> {
            for (int row = 0; row < rows; row++) {
                count[0] += Long.bitCount(strips[row]);
            }
        });
        return (double) count[0];
    }

    double[] mass(Probe.Mass probe, List<Particle> particles) {
        Rect area = probe.area().bounds().intersection(finder.reachOf(probe.materials(), probe.area()));
        double[] inColumns = new double[area.width()];
        double[] inRows = new double[area.height()];
        finder.forEachMaterial(probe.materials(), probe.area(), (start, top, rows, strips, material) -> {
            for (int row = 0; row < rows; row++) {
                inRows[top + row - area.y()] += material.density() * Long.bitCount(strips[row]);
            }
            addColumns(strips, rows, material.density(), inColumns, start - area.x());
        });
        measuredBy(probe, particles).forEach(particle -> {
            Point at = particle.at().cell();
            double mass = run.scenario()
                    .materials()
                    .get(Cell.material(particle.cell()))
                    .density();
            inColumns[at.x() - area.x()] += mass;
            inRows[at.y() - area.y()] += mass;
        });
        Edges edges = run.scenario().automaton().edges();
        Spread inX = Spread.of(
                inColumns, edges.wrapsX() && area.width() == run.cells().width());
        Spread inY =
                Spread.of(inRows, edges.wrapsY() && area.height() == run.cells().height());
        return probe.spread()
                ? new double[] {inX.deviation(), inY.deviation()}
                : new double[] {area.x() + inX.mean(), area.y() + inY.mean()};
    }

    /**
     * Adds the mass in each column of a block to the sums from {@code first} on. It adds the strips in pairs, as 64 binary additions at once.
     * That leaves half as many strips of carries, each worth twice as much. They are added in the same way.
     */
    private static void addColumns(long[] strips, int rows, double mass, double[] sums, int first) {
        double worth = mass;
        for (int count = rows; count > 0; count /= 2, worth *= 2) {
            long digit = count % 2 == 1 ? strips[count - 1] : 0;
            for (int pair = 0; pair < count / 2; pair++) {
                long one = strips[2 * pair];
                long other = strips[2 * pair + 1];
                strips[pair] = (one & other) | (digit & (one | other));
                digit ^= one ^ other;
            }
            for (long rest = digit; rest != 0; rest &= rest - 1) {
                sums[first + Strips.first(rest)] += worth;
            }
        }
    }

    double[] heights(Probe.Heights probe) {
        Rect area = probe.area();
        double[] heights = new double[probe.count()];
        finder.forEachBlock(probe.materials(), area, (start, top, rows, strips) -> {
            long seen = 0;
            for (int row = 0; row < rows; seen |= strips[row++]) {
                for (long rest = strips[row] & ~seen; rest != 0; rest &= rest - 1) {
                    int x = start + Strips.first(rest) - area.x();
                    if (x % probe.every() == 0 && heights[x / probe.every()] == 0) {
                        heights[x / probe.every()] = area.bottom() - top - row;
                    }
                }
            }
        });
        return heights;
    }

    double roughness(Probe.Roughness probe) {
        double[] heights = heights(probe.heights());
        double mean =
                DoubleStream.of(heights).mapToLong(height -> (long) height).sum() / (double) heights.length;
        double squares = 0;
        for (double height : heights) {
            squares += (height - mean) * (height - mean);
        }
        return Math.sqrt(squares / heights.length);
    }

    double[] clusters(Probe.Clusters probe) {
        Rect reach = finder.reachOf(probe.materials(), probe.area());
        var found = new Clusters(marked(probe.materials(), probe.area(), reach), topologyOf(reach));
        return new double[] {found.count(), found.largest()};
    }

    double matches(Probe.Matches probe) {
        // An endless world stores a margin around its matter that is wider than any picture.
        Shape area = probe.area().equals(run.cells().space()) ? run.cells().bounds() : probe.area();
        Rect reach = finder.reachOf(Set.of(Material.EMPTY), area);
        Topology topology = topologyOf(reach);
        Map<BitSet, BitGrid> marks = new HashMap<>();
        long[] matching = new long[reach.height()];
        long count = 0;
        for (List<Variant.Test> picture : probe.pictures()) {
            for (int start = 0; start < topology.world().width(); start += Strips.LENGTH) {
                Arrays.fill(matching, Strips.span(start, 0, topology.world().width()));
                for (Variant.Test test : picture) {
                    BitGrid cells = marks.computeIfAbsent(
                            test.materials(),
                            ids -> marked(ids.stream().boxed().collect(Collectors.toSet()), area, reach));
                    keepMarked(matching, start + test.dx(), test.dy(), cells, topology);
                }
                for (long strip : matching) {
                    count += Long.bitCount(strip);
                }
            }
        }
        return (double) count;
    }

    /** Keeps in each row only the bits of the 64 marked cells that start at x, and lie {@code dy} rows further down. */
    private static void keepMarked(long[] rows, int x, int dy, BitGrid marked, Topology topology) {
        Topology.StripSource source = marked::strip;
        for (int y = 0; y < rows.length; y++) {
            rows[y] &= rows[y] == 0 ? 0 : topology.bitsFrom(x, y + dy, source);
        }
    }

    /** Marks the cells of some materials in a shape. The grid starts at the first strip of {@code reach}, which holds all of them. */
    private BitGrid marked(Set<Integer> materials, Shape shape, Rect reach) {
        int left = Strips.start(reach.x());
        var marked = new BitGrid(reach.right() - left, reach.height());
        finder.forEachBlock(
                materials,
                shape,
                (start, top, rows, strips) ->
                        marked.setStrips((start - left) >> 6, top - reach.y(), top - reach.y() + rows, strips, 0));
        return marked;
    }

    /** Returns the size and the edges of a grid from {@link #marked}. */
    private Topology topologyOf(Rect reach) {
        return new Topology(
                new Rect(0, 0, reach.right() - Strips.start(reach.x()), reach.height()),
                run.scenario().automaton().edges());
    }

    private static Stream<Particle> measuredBy(Probe.OfCells probe, List<Particle> particles) {
        return particles.stream()
                .filter(particle -> probe.materials().contains(Cell.material(particle.cell()))
                        && probe.area().bounds().contains(particle.at().cell())
                        && probe.area().contains(particle.at().cell()));
    }
}
