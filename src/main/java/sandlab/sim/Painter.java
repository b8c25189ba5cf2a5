package sandlab.sim;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongBiFunction;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.HeatLedger;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.material.Materials;
import sandlab.scenario.EditAction;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;

/** Turns paint into cells. */
public final class Painter {
    @FunctionalInterface
    public interface Surface {
        void put(int x, int y, int material);

        /** Is called after a paint with a {@code set} has put its material. A surface that has no values ignores it. */
        default void set(ValuePaint paint) {}
    }

    private Painter() {}

    /** Puts a scenario's paint on an empty world. */
    static void paintStart(Scenario scenario, CellStore cells) {
        Materials materials = scenario.materials();
        applyInitialPaint(scenario.paint(), cells.bounds(), scenario.dice(0), new Surface() {
            @Override
            public void put(int x, int y, int material) {
                cells.set(x, y, Cell.fresh(materials.get(material)));
                cells.values().renew(x, y, material);
            }

            @Override
            public void set(ValuePaint paint) {
                paint.applyTo(cells, scenario.automaton(), new HeatLedger());
            }
        });
    }

    /** Applies a scenario's initial paint inside an area. Later layers cover earlier layers. */
    public static void applyInitialPaint(List<Paint> layers, Rect area, Dice dice, Surface surface) {
        for (int layer = 0; layer < layers.size(); layer++) {
            apply(layers.get(layer), layer, area, dice, Purpose.FILL, surface);
        }
    }

    /** Paints the actions of one step on the surface, in order. After each action it calls {@code afterEach}. */
    public static void applyAll(
            List<EditAction> actions, CellStore cells, Dice dice, Surface surface, Consumer<EditAction> afterEach) {
        int layers = 0;
        for (EditAction action : actions) {
            if (action instanceof Paint paint) {
                apply(paint, layers++, cells.bounds(), dice, Purpose.EDIT, surface);
            } else if (action instanceof EditAction.Flood flood) {
                flood(flood, cells, surface);
            }
            afterEach.accept(action);
        }
    }

    /** Whether painting changes a cell. It does not if the cell has that material already, or a body covers it. */
    public static boolean changes(int old, int material, Materials materials) {
        return old != material && old != materials.bodyMaterial().id();
    }

    /** The empty cells of an endless world have no end, so a flood stays inside the {@linkplain CellStore#extent extent}. */
    private static void flood(EditAction.Flood flood, CellStore cells, Surface surface) {
        Rect area = cells.extent();
        if (!area.contains(flood.cell())) {
            return;
        }
        int old = cells.materialAt(flood.cell().x(), flood.cell().y());
        var reached = new BitGrid(area.width(), area.height());

        Deque<Point> front = new ArrayDeque<>();
        Region.CellAction reach = (x, y) -> {
            if (area.contains(x, y) && !reached.get(x - area.x(), y - area.y()) && cells.materialAt(x, y) == old) {
                reached.flip(x - area.x(), y - area.y());
                front.add(new Point(x, y));
            }
        };
        reach.at(flood.cell().x(), flood.cell().y());
        while (!front.isEmpty()) {
            Point cell = front.remove();
            surface.put(cell.x(), cell.y(), flood.material());
            reach.at(cell.x() - 1, cell.y());
            reach.at(cell.x() + 1, cell.y());
            reach.at(cell.x(), cell.y() - 1);
            reach.at(cell.x(), cell.y() + 1);
        }
    }

    /** Each layer of a step has its own random stream, so that two partial fills do not choose the same cells. */
    private static void apply(Paint paint, int layer, Rect limits, Dice dice, Purpose purpose, Surface surface) {
        Rect area = paint.bounds().intersection(limits);
        var covered = new BitGrid(
                paint.set().isEmpty() ? 0 : area.width(), paint.set().isEmpty() ? 0 : area.height());
        Surface covering = (x, y, material) -> {
            if (material != Paint.NOTHING) {
                surface.put(x, y, material);
            }
            if (!paint.set().isEmpty()) {
                covered.set(x - area.x(), y - area.y(), true);
            }
        };
        if (paint instanceof Paint.Patch patch && patch.exactly().isPresent()) {
            scatter(patch, patch.exactly().get(), (x, y) -> dice.roll(purpose, layer, x, y), (x, y, material) -> {
                if (limits.contains(x, y)) {
                    covering.put(x, y, material);
                }
            });
        } else {
            Shape shape = paint instanceof Paint.Patch patch ? patch.shape() : area;
            shape.cellsIn(area).forEach((x, y) -> {
                int material = paint instanceof Paint.Patch patch ? patch.material() : paint.materialAt(x, y);
                if ((material != Paint.NOTHING || paint instanceof Paint.Patch)
                        && dice.happens(purpose, paint.fill(), layer, x, y)) {
                    covering.put(x, y, material);
                }
            });
        }
        if (!paint.set().isEmpty() && !area.isEmpty()) {
            surface.set(new ValuePaint(paint.set(), area, covered, dice, Dice.mix(Dice.salt(purpose, 0), layer)));
        }
    }

    /** Takes each cell with the chance "still needed, divided by still left". So every choice of cells is equally likely. */
    private static void scatter(
            Paint.Patch patch, Paint.Exactly exactly, ToLongBiFunction<Integer, Integer> random, Surface surface) {
        var cells = new Region(patch.shape(), exactly.world());
        long[] left = {cells.size()};
        int[] needed = {exactly.cells()};
        cells.forEach((x, y) -> {
            if ((random.applyAsLong(x, y) >>> 1) % left[0]-- < needed[0]) {
                needed[0]--;
                surface.put(x, y, patch.material());
            }
        });
    }
}
