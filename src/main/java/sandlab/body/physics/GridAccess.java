package sandlab.body.physics;

import java.util.DoubleSummaryStatistics;
import sandlab.body.state.LooseGrain;
import sandlab.engine.Engine;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/** Reads and writes the grid for bodies and particles. Each write updates the ledger and wakes nearby cells. */
public final class GridAccess {
    private final Engine engine;
    private final Automaton automaton;
    private final Ledger ledger;
    private final Rect bounds;
    private final Material[] materials;
    private final int cover;

    /** The cells that {@link #cover} has covered, and nothing here has written since. */
    private final BitGrid covered;

    private long changeCount;

    public GridAccess(Engine engine, Automaton automaton, Ledger ledger) {
        this.engine = engine;
        this.automaton = automaton;
        this.ledger = ledger;
        bounds = engine.cells().bounds();
        materials = automaton.materials().all().toArray(Material[]::new);
        cover = automaton.materials().bodyMaterial().id();
        covered = new BitGrid(bounds.width(), bounds.height());
    }

    public Engine engine() {
        return engine;
    }

    public CellStore cells() {
        return engine.cells();
    }

    public Materials materials() {
        return automaton.materials();
    }

    public Edges edges() {
        return automaton.edges();
    }

    public Rect bounds() {
        return bounds;
    }

    public Topology topology() {
        return cells().topology(edges());
    }

    /** The place in the world of the cell that the engine calls (0, 0). It is another one only in an endless world, which has no bodies. */
    public Point origin() {
        return cells().values().origin();
    }

    public BitGrid newBitGrid() {
        return new BitGrid(bounds.width(), bounds.height());
    }

    boolean hasLiquid() {
        for (Material material : materials) {
            if (material.kind() == Kind.LIQUID && ledger.isPresent(material.id())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the range of the densities of those materials of a kind that are in the world now. */
    DoubleSummaryStatistics densitiesOf(Kind kind) {
        var densities = new DoubleSummaryStatistics();
        for (Material material : materials) {
            if (material.kind() == kind && ledger.isPresent(material.id())) {
                densities.accept(material.density());
            }
        }
        return densities;
    }

    /** Returns the material of a cell. Cells outside the world are empty. */
    public Material materialAt(int x, int y) {
        return materials[bounds.contains(x, y) ? cells().materialAt(x, y) : Material.EMPTY];
    }

    public Material materialOf(LooseGrain grain) {
        return materials[grain.material()];
    }

    public boolean isBody(Material material) {
        return material.id() == cover;
    }

    /** Returns whether a cell holds a solid that is not a body, or lies beyond a closed edge. */
    public boolean isWall(int x, int y) {
        if (!bounds.contains(x, y)) {
            return !edges().isOpenAt(x, y, bounds);
        }
        Material material = materialAt(x, y);
        return material.kind() == Kind.SOLID && !isBody(material);
    }

    /** Takes a cell off the grid and returns it. The ledger still counts the cell until {@link #lose} is called. */
    public LooseGrain lift(int x, int y) {
        var grain =
                new LooseGrain(cells().get(x, y), engine.moveReports().values().lift(x, y));
        ledger.recordLift();
        write(x, y, Material.EMPTY);
        return grain;
    }

    /** Puts a lifted cell back on the grid. The place must be empty. */
    public void land(int x, int y, LooseGrain grain) {
        ledger.recordLanding();
        write(x, y, grain.cell());
        engine.moveReports().values().land(x, y, grain.values());
    }

    /** Records that a lifted cell has left the world through an open edge. */
    public void lose(LooseGrain grain) {
        ledger.recordLanding();
        ledger.recordEdit(grain.material(), Material.EMPTY);
        engine.moveReports().values().lose(grain.values());
    }

    /** Turns a cell into another material, as a reaction does. */
    public void transform(int x, int y, int product) {
        int old = cells().materialAt(x, y);
        ledger.recordReaction(old, product);
        engine.moveReports().values().react(x, y, old, product, 0);
        write(x, y, Cell.fresh(materials[product]));
    }

    /** Puts a new grain into an empty cell. The caller must record its heat in the ledger. */
    public void create(int x, int y, Material material) {
        ledger.recordEdit(Material.EMPTY, material.id());
        cells().values().renew(x, y, material.id());
        write(x, y, Cell.fresh(material));
    }

    /** Tells probes and fields that a lifted cell goes from one place to another. */
    public void reportMove(Point from, Point to, LooseGrain grain) {
        if (!from.equals(to)) {
            engine.moveReports().report(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), grain.material());
        }
    }

    public void cover(int x, int y) {
        ledger.recordEdit(Material.EMPTY, cover);
        write(x, y, cover);
    }

    /** Returns cells of a strip that are known to be covered by a body. After a run has been resumed, it may miss some. */
    public long bodyCells(int start, int y) {
        return covered.strip(start >> 6, y);
    }

    public void uncover(int x, int y) {
        ledger.recordEdit(cover, Material.EMPTY);
        write(x, y, Material.EMPTY);
    }

    /** Returns the number of cells written through this object so far. */
    public long changeCount() {
        return changeCount;
    }

    private void write(int x, int y, int cell) {
        changeCount++;
        covered.set(x, y, cell == cover);
        engine.edit(x, y, cell);
    }
}
