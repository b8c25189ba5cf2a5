package sandlab.body.physics;

import sandlab.engine.Engine;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/** The grid as bodies and particles use it. Every change is entered in the ledger, and wakes what it touches. */
public final class GridAccess {
    private final Engine engine;
    private final Automaton automaton;
    private final Ledger ledger;
    private final Rect bounds;
    private final Material[] materials;
    private final int cover;
    private long changeCount;

    public GridAccess(Engine engine, Automaton automaton, Ledger ledger) {
        this.engine = engine;
        this.automaton = automaton;
        this.ledger = ledger;
        bounds = engine.cells().bounds();
        materials = automaton.materials().all().toArray(Material[]::new);
        cover = automaton.materials().bodyMaterial().id();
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

    /** Beyond the world is empty. */
    public Material materialAt(int x, int y) {
        return materials[bounds.contains(x, y) ? cells().materialAt(x, y) : Material.EMPTY];
    }

    public Material materialOf(int cell) {
        return materials[Cell.material(cell)];
    }

    public boolean isBody(Material material) {
        return material.id() == cover;
    }

    /** Whether a cell holds a solid that is no body, or lies beyond a closed edge. */
    public boolean isWall(int x, int y) {
        if (!bounds.contains(x, y)) {
            return !edges().isOpenAt(x, y, bounds);
        }
        Material material = materialAt(x, y);
        return material.kind() == Kind.SOLID && !isBody(material);
    }

    /** Takes a cell off the grid. It stays in the books until it is {@linkplain #lose lost}. */
    public int lift(int x, int y) {
        int cell = cells().get(x, y);
        ledger.recordLift();
        write(x, y, Material.EMPTY);
        return cell;
    }

    /** Puts a lifted cell down on an empty one. */
    public void land(int x, int y, int cell) {
        ledger.recordLanding();
        write(x, y, cell);
    }

    /** A lifted cell has left by an open edge. */
    public void lose(int cell) {
        ledger.recordLanding();
        ledger.recordEdit(Cell.material(cell), Material.EMPTY);
    }

    public void cover(int x, int y) {
        ledger.recordEdit(Material.EMPTY, cover);
        write(x, y, cover);
    }

    public void uncover(int x, int y) {
        ledger.recordEdit(cover, Material.EMPTY);
        write(x, y, Material.EMPTY);
    }

    /** A number that grows with every change made here. */
    public long changeCount() {
        return changeCount;
    }

    private void write(int x, int y, int cell) {
        changeCount++;
        engine.edit(x, y, cell);
    }
}
