package sandlab.engine.kernel;

import java.util.List;
import java.util.stream.Stream;
import sandlab.formula.Assignment;
import sandlab.grid.CellStore;
import sandlab.grid.HeatLedger;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.grid.ValueGrid;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Keeps each value that moves with its grain. Every move of a grain comes through here, in every mode. Several threads may call it at
 * once, but never about the same cell. A place may lie beyond a wrapped edge, or beyond an open one, where a grain's values are lost.
 */
public final class GrainValues {
    /** The results of rules that could not be stored. */
    public final BlowUps blowUps = new BlowUps();

    private static final int OUTSIDE = -1;

    private final CellStore cells;
    private final Topology topology;
    private final ValueGrid grid;
    private final CellValue[] moving;

    private final HeatLedger ledger;

    GrainValues(CellStore cells, Topology topology, HeatLedger ledger) {
        this.ledger = ledger;
        this.cells = cells;
        this.topology = topology;
        grid = cells.values();
        moving = grid.all().stream().filter(CellValue::moves).toArray(CellValue[]::new);
    }

    /** Whether the world has any value that moves. */
    public boolean exist() {
        return moving.length > 0;
    }

    /** Lets the grains of two cells change places. */
    public void swap(int x, int y, int otherX, int otherY) {
        int one = indexOf(x, y);
        int other = indexOf(otherX, otherY);
        for (CellValue value : moving) {
            float number = get(value, one);
            set(value, one, get(value, other));
            set(value, other, number);
        }
    }

    /** Takes the values of a grain off the grid. They are returned in the order of the scenario's values. */
    public List<Float> lift(int x, int y) {
        if (!exist()) {
            return List.of();
        }
        List<Float> numbers =
                Stream.of(moving).map(value -> grid.get(value, x, y)).toList();
        grid.renew(x, y, Material.EMPTY);
        return numbers;
    }

    /** Records that what {@link #lift} has returned has left the world. */
    public void lose(List<Float> numbers) {
        for (int i = 0; i < moving.length; i++) {
            set(moving[i], OUTSIDE, numbers.get(i));
        }
    }

    /** Must be called when a reaction turns a grain into another material. {@code more} is the heat that the reaction gives it. */
    public void react(int x, int y, int from, int to, double more) {
        for (CellValue value : moving) {
            float old = grid.get(value, x, y);
            Heat heat = value.heat();
            float next = heat != null
                    ? heat.afterReaction(from, old, to, more)
                    : to == Material.EMPTY ? value.initial() : old;
            grid.set(value, x, y, next);
            if (heat != null) {
                ledger.record((long) next - (long) old);
            }
        }
    }

    /** Puts down what {@link #lift} has returned. */
    public void land(int x, int y, List<Float> numbers) {
        for (int i = 0; i < moving.length; i++) {
            grid.set(moving[i], x, y, numbers.get(i));
        }
    }

    /** Moves the values as a rule moves its grains, and then stores what the rule sets. The rule must not have been applied yet. */
    void applyRule(StagePlan.Proposal proposal, int x, int y) {
        List<Variant.Write> writes = proposal.variant().writes();
        int[] places = new int[writes.size()];
        float[] old = new float[places.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = indexOf(x + writes.get(i).dx(), y + writes.get(i).dy());
        }
        for (CellValue value : moving) {
            for (int i = 0; i < old.length; i++) {
                old[i] = get(value, places[i]);
            }
            long gain = 0;
            for (int i = 0; i < old.length; i++) {
                int origin = proposal.origins().get(i);
                float next = origin == Variant.Write.NO_SOURCE ? value.initial() : old[origin];
                Heat heat = value.heat();
                if (heat != null && !writes.get(i).moves()) {
                    int from = origin == Variant.Write.NO_SOURCE
                            ? Material.EMPTY
                            : topology.materialAt(
                                    cells,
                                    x + writes.get(origin).dx(),
                                    y + writes.get(origin).dy());
                    next = heat.afterReaction(from, next, writes.get(i).material(), 0);
                }
                gain += (long) next - (long) old[i];
                set(value, places[i], next);
            }
            if (gain != 0 && value.isTemperature()) {
                ledger.record(gain);
            }
        }
        List<Assignment> set = proposal.formulas().set();
        for (int i = 0; i < set.size(); i++) {
            CellValue value = set.get(i).value();
            float number = grid.spare(value)[grid.index(x, y)];
            int target = value.moves() ? placeOfAnchorsGrain(proposal, x, y) : grid.index(x, y);
            if (Float.isFinite(number)) {
                set(value, target, CellValue.flushed(number));
            } else if (target != OUTSIDE) {
                blowUps.add(
                        set.get(i),
                        new Point(grid.origin().x() + x, grid.origin().y() + y));
            }
        }
    }

    /** Returns where a rule puts the grain of its anchor. If that grain is used up, or there is none, it is the anchor, if that gets a grain. */
    private int placeOfAnchorsGrain(StagePlan.Proposal proposal, int x, int y) {
        List<Variant.Write> writes = proposal.variant().writes();
        int anchor = 0;
        while (writes.get(anchor).dx() != 0 || writes.get(anchor).dy() != 0) {
            anchor++;
        }
        int landing = cells.materialAt(x, y) == Material.EMPTY
                ? -1
                : proposal.origins().indexOf(anchor);
        Variant.Write write = writes.get(landing < 0 ? anchor : landing);
        int material = write.moves()
                ? topology.materialAt(
                        cells,
                        x + writes.get(write.source()).dx(),
                        y + writes.get(write.source()).dy())
                : write.material();
        return material == Material.EMPTY ? OUTSIDE : indexOf(x + write.dx(), y + write.dy());
    }

    private int indexOf(int x, int y) {
        if (topology.world().contains(x, y)) {
            return grid.index(x, y);
        }
        return topology.isCell(x, y) ? grid.index(topology.x(x), topology.y(y)) : OUTSIDE;
    }

    private float get(CellValue value, int index) {
        return index == OUTSIDE ? value.initial() : grid.array(value)[index];
    }

    private void set(CellValue value, int index, float number) {
        if (index != OUTSIDE) {
            grid.array(value)[index] = number;
        } else if (value.isTemperature()) {
            ledger.record(-(long) number);
        }
    }
}
