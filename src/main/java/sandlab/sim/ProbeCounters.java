package sandlab.sim;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLongArray;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Topology;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.scenario.Probe;
import sandlab.scenario.Sink;

/** Counts for the probes that cannot be read from the cells, because they are about what has happened. Snapshots store the counts. */
final class ProbeCounters implements MoveReports.Watcher {
    private final Simulation run;
    private final List<Probe.Counter> probes;
    private final List<MaterialSet> wanted;
    private final Map<String, Integer> numbersByName = new HashMap<>();
    private final Topology topology;

    /** Several threads report moves at once. */
    private final AtomicLongArray counts;

    /** For each probe that counts changes, by its number: the materials of its area after the last step. */
    private final Map<Integer, MaterialGrid> lastStep = new TreeMap<>();

    /** {@code stored} has the count that each probe starts from, by {@link Probe.Stored#countKey}. */
    ProbeCounters(Simulation run, Map<String, List<Long>> stored) {
        this.run = run;
        Materials materials = run.scenario().materials();
        topology = run.cells().topology(run.scenario().automaton().edges());
        probes = run.scenario().probes().stream()
                .filter(Probe.Counter.class::isInstance)
                .map(Probe.Counter.class::cast)
                .toList();
        wanted = probes.stream()
                .map(probe ->
                        new MaterialSet(materials, material -> probe.materials().contains(material.id())))
                .toList();
        probes.forEach(probe -> numbersByName.put(probe.name(), numbersByName.size()));
        counts = new AtomicLongArray(probes.stream()
                .mapToLong(probe -> stored.getOrDefault(probe.countKey(materials), List.of(0L))
                        .get(0))
                .toArray());
    }

    /** Starts to watch the run. Call it when the first state is complete. */
    void start() {
        if (probes.stream().anyMatch(Probe.Crossings.class::isInstance)) {
            run.engine().moveReports().add(this);
        }
        for (int i = 0; i < probes.size(); i++) {
            if (probes.get(i) instanceof Probe.Changed probe) {
                lastStep.put(i, new MaterialGrid(run, probe.area().bounds()));
            }
        }
    }

    long countOf(Probe.Counter probe) {
        return counts.get(Objects.requireNonNull(numbersByName.get(probe.name())));
    }

    Map<String, List<Long>> toStore() {
        Map<String, List<Long>> stored = new TreeMap<>();
        probes.forEach(probe -> stored.put(probe.countKey(run.scenario().materials()), List.of(countOf(probe))));
        return stored;
    }

    void countDrained(Sink sink, int material) {
        for (int i = 0; i < probes.size(); i++) {
            if (probes.get(i) instanceof Probe.Flux flux
                    && flux.sink().equals(sink.name())
                    && wanted.get(i).contains(material)
                    && isNow(flux.from(), flux.until())) {
                counts.incrementAndGet(i);
            }
        }
    }

    void endStep() {
        lastStep.forEach(this::countChanges);
    }

    private void countChanges(int number, MaterialGrid grid) {
        MaterialSet materials = wanted.get(number);
        Shape area = ((Probe.Changed) probes.get(number)).area();
        long[] count = {0};
        grid.update((x, y, oldMaterial, newMaterial) ->
                count[0] += area.contains(x, y) ? materials.bit(oldMaterial) | materials.bit(newMaterial) : 0);
        counts.set(number, count[0]);
    }

    @Override
    public boolean watches(Rect area) {
        for (Probe.Counter counter : probes) {
            if (counter instanceof Probe.Crossings probe
                    && crossings(probe, area.x(), area.y(), area.width() - 1, area.height() - 1) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void moved(int x, int y, int dx, int dy, int material) {
        for (int i = 0; i < probes.size(); i++) {
            if (probes.get(i) instanceof Probe.Crossings probe && wanted.get(i).contains(material)) {
                int crossed = crossings(probe, x, y, dx, dy);
                if (crossed != 0 && isNow(probe.from(), probe.until()) && isIn(probe.area(), x, y)) {
                    counts.addAndGet(i, crossed);
                }
            }
        }
    }

    private int crossings(Probe.Crossings probe, int x, int y, int dx, int dy) {
        return probe.isRow()
                ? crossings(
                        y - probe.line(),
                        dy,
                        topology.edges().wrapsY() ? topology.world().height() : 0)
                : crossings(
                        x - probe.line(),
                        dx,
                        topology.edges().wrapsX() ? topology.world().width() : 0);
    }

    /** How often a move crosses the line between -1 and 0 forwards. In a wrapped world, the line repeats with a period. */
    private static int crossings(int from, int by, int period) {
        return period == 0
                ? (from + by >= 0 ? 1 : 0) - (from >= 0 ? 1 : 0)
                : Math.floorDiv(from + by, period) - Math.floorDiv(from, period);
    }

    private static boolean isIn(Shape area, int x, int y) {
        return area.bounds().contains(x, y) && area.contains(x, y);
    }

    private boolean isNow(int from, int until) {
        return run.step() >= from && run.step() < until;
    }
}
