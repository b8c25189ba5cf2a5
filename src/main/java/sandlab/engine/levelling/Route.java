package sandlab.engine.levelling;

import java.util.Optional;
import java.util.function.IntFunction;
import sandlab.grid.CellReader;
import sandlab.grid.LongList;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;

/**
 * The way from an outlet of a pool, up through the lighter things that lie on the pool, to an empty cell. Levelling
 * pushes those things along this way to make room, and their weight is what presses on the pool. Each material on the
 * way is a <em>layer</em>.
 *
 * <pre>
 *   # . #        w  water, the pool     1  the outlet, which holds oil
 *   # : #        o  oil                 :  sawdust
 *   # o # #      #  stone               .  empty
 *   # o o #
 *   # o 1 #
 *   # w w #
 * </pre>
 *
 * The route from the outlet 1 has two layers. It goes straight up through the oil, until it meets the stone. There it
 * jumps to the {@linkplain Blobs exit} of the oil's blob, and goes on through the sawdust to the empty cell.
 *
 * <p>A route through a gas goes down, because a gas has its free surface below it. This object holds one route at a
 * time, and {@link #follow} replaces it.
 */
final class Route {
    private final CellReader cells;
    private final Materials materials;
    private final Rules rules;
    private final IntFunction<Optional<Blobs>> blobsOf;
    private final LongList firstCells = new LongList();
    private final LongList lastCells = new LongList();
    private final LongList layerMaterials = new LongList();
    private long end;

    private double weight;

    /**
     * Creates an object that can follow routes through these cells.
     *
     * @param blobsOf gives the blobs of a material by its id, if it is a fluid that finds its level
     */
    Route(CellReader cells, Automaton automaton, IntFunction<Optional<Blobs>> blobsOf) {
        this.cells = cells;
        this.blobsOf = blobsOf;
        materials = automaton.materials();
        rules = automaton.rules();
    }

    /** How much a cell of a material presses down. A gas counts as weightless. */
    static double weightOf(Material material) {
        return material.kind() == Kind.GAS ? 0 : material.density();
    }

    /**
     * Finds the route from a cell of the world. Returns whether it reaches an empty cell. If not, the layers are those that it
     * passed before it was blocked.
     *
     * @param open the materials that the pool's fluid can push away
     */
    boolean follow(int x, int y, MaterialSet open) {
        firstCells.clear();
        lastCells.clear();
        layerMaterials.clear();
        weight = 0;
        end = Place.of(x, y);
        int firstMaterial = materialAt(end);
        if (!open.contains(firstMaterial)) {
            return false;
        }
        for (Material layer = materials.get(firstMaterial); !layer.isEmpty(); ) {
            long last = lastOfColumn(end, layer);
            int next = materialAt(after(last, layer));
            if (!canGoOn(layer, next, open)) {
                last = jumpToExit(last, layer);
                next = materialAt(after(last, layer));
            }
            firstCells.add(end);
            lastCells.add(last);
            layerMaterials.add(layer.id());
            weight += weightOf(layer) * (Place.y(end) - Place.y(last) + 1);
            if (!canGoOn(layer, next, open)) {
                return false;
            }
            end = after(last, layer);
            layer = materials.get(next);
        }
        return true;
    }

    /**
     * Returns the weight on the route's first cell: the sum of density × thickness over all layers. Gases count as
     * weightless.
     */
    double weight() {
        return weight;
    }

    /**
     * Returns the weight of the layers before the given one, as a number of rows of the pool's liquid. The given layer
     * is the medium of a boundary. Things weigh less inside it, as a stone does under water, so its density is
     * subtracted from all the others.
     *
     * <p>For example, take 3 rows of oil of density 0.8, on a pool of density 1. Under a gas, the load is 2.4 rows.
     * Under a liquid of density 0.6, it is 3 × (0.8 − 0.6) / (1 − 0.6) = 1.5 rows.
     */
    double loadBelow(int layer, Material pool) {
        double carried = weightOf(materialOf(layer));
        double sum = 0;
        for (int i = 0; i < layer; i++) {
            sum += (weightOf(materialOf(i)) - carried) * (Place.y(firstCell(i)) - Place.y(lastCell(i)) + 1);
        }
        return sum / (pool.density() - carried);
    }

    Material materialOf(int layer) {
        return materials.get((int) layerMaterials.get(layer));
    }

    /** Returns the number of the first layer that is made of a material, or −1 if there is none. */
    int layerOf(int material) {
        for (int layer = 0; layer < layerCount(); layer++) {
            if (layerMaterials.get(layer) == material) {
                return layer;
            }
        }
        return -1;
    }

    /**
     * Returns the layer that takes the place of the empty cell in a blocked route: the first gas, or else the last
     * layer.
     */
    int atmosphere() {
        int layer = 0;
        while (layer < layerCount() - 1 && materialOf(layer).kind() != Kind.GAS) {
            layer++;
        }
        return layer;
    }

    int layerCount() {
        return firstCells.size();
    }

    /** The {@link Place} at which the route enters a layer. */
    long firstCell(int layer) {
        return firstCells.get(layer);
    }

    /** The {@link Place} at which the route leaves a layer. */
    long lastCell(int layer) {
        return lastCells.get(layer);
    }

    /** The {@link Place} of the empty cell, if the route has reached one. */
    long end() {
        return end;
    }

    /**
     * Returns the cell at which a route leaves a layer that is blocked straight ahead: the exit of the layer's blob. If
     * there is no exit, it returns {@code from}.
     */
    private long jumpToExit(long from, Material layer) {
        Optional<Blobs> blobs = blobsOf.apply(layer.id());
        long exit = blobs.isEmpty() ? Place.NONE : blobs.get().exitFrom(Place.x(from), Place.y(from));
        // An earlier move of this step may have taken the cell at the exit away.
        return exit != Place.NONE && materialAt(exit) == layer.id() ? lastOfColumn(exit, layer) : from;
    }

    private long lastOfColumn(long first, Material layer) {
        int x = Place.x(first);
        int dy = layer.kind() == Kind.GAS ? 1 : -1;
        int edge = dy > 0 ? cells.height() - 1 : 0;
        int y = Place.y(first);
        while (y != edge && cells.materialAt(x, y + dy) == layer.id()) {
            y += dy;
        }
        return Place.of(x, y);
    }

    /**
     * Whether a route can pass from a layer into a cell of the material {@code id}. The layers must come in the order
     * in which they rest: liquids, then powders, then gases. So a route never loops.
     */
    private boolean canGoOn(Material layer, int id, MaterialSet open) {
        if (!open.contains(id)) {
            return false;
        }
        Material next = materials.get(id);
        return layer.kind() == Kind.POWDER ? next.kind() != Kind.LIQUID : rules.isOpen(layer, next);
    }

    private static long after(long place, Material layer) {
        return Place.of(Place.x(place), Place.y(place) + (layer.kind() == Kind.GAS ? 1 : -1));
    }

    private int materialAt(long place) {
        int y = Place.y(place);
        return y < 0 || y >= cells.height() ? Material.WALL : cells.materialAt(Place.x(place), y);
    }
}
