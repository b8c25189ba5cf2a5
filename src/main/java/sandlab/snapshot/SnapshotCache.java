package sandlab.snapshot;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import sandlab.grid.CellStore;

/** Keeps snapshots within a memory budget. When it is full, it keeps fewer of those far from the current step. */
public final class SnapshotCache {
    private static final int MAX_COUNT = 256;
    private static final int BYTES_PER_CELL = 4;
    private static final int BYTES_PER_BODY_OR_PARTICLE = 200;

    private final NavigableMap<Integer, Snapshot> byStep = new TreeMap<>();
    private final long budget;

    public SnapshotCache(long budget) {
        this.budget = budget;
    }

    public boolean hasRoomFor(CellStore cells) {
        return bytes(cells) <= budget;
    }

    private static long bytes(CellStore cells) {
        return cells.bounds().area()
                * (BYTES_PER_CELL + (long) Float.BYTES * cells.values().all().size());
    }

    public void add(Snapshot now) {
        byStep.put(now.step(), now);
        while (!byStep.isEmpty() && (byStep.size() > MAX_COUNT || bytes() > budget)) {
            byStep.remove(
                    Collections.min(byStep.keySet(), Comparator.comparingDouble(step -> worth(step, now.step()))));
        }
    }

    public void addAll(SnapshotCache other) {
        other.byStep.values().forEach(this::add);
    }

    public Optional<Snapshot> latestUpTo(int step) {
        return Optional.ofNullable(byStep.floorEntry(step)).map(Map.Entry::getValue);
    }

    public void forgetAfter(int step) {
        byStep.tailMap(step, false).clear();
    }

    public long bytes() {
        return byStep.values().stream().mapToLong(SnapshotCache::bytes).sum();
    }

    /**
     * How useful a snapshot is: the gap that removing it would leave, divided by its distance from the current step.
     */
    private double worth(int step, int now) {
        double gap = Objects.requireNonNullElse(byStep.higherKey(step), step)
                - Objects.requireNonNullElse(byStep.lowerKey(step), 0);
        return step == now ? Double.POSITIVE_INFINITY : gap / Math.abs(now - step);
    }

    private static long bytes(Snapshot snapshot) {
        long offGrid = (long) snapshot.offGrid().bodies().size()
                + snapshot.offGrid().particles().size();
        return bytes(snapshot.cells()) + offGrid * BYTES_PER_BODY_OR_PARTICLE;
    }
}
