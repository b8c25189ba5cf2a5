package sandlab.sim;

import java.util.List;
import sandlab.body.OffGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Cells;
import sandlab.grid.Ledger;
import sandlab.material.Materials;
import sandlab.scenario.Edit;
import sandlab.scenario.Scenario;

/** A simulation frozen between two steps. Any mode can carry on from it. */
public final class Snapshot {
    final int step;
    final CellArrays cells;
    final Ledger ledger;
    final OffGrid offGrid;
    final List<Edit> edits;

    Snapshot(int step, CellArrays cells, Ledger ledger, OffGrid offGrid, List<Edit> edits) {
        this.offGrid = offGrid;
        this.step = step;
        this.cells = cells;
        this.ledger = ledger;
        this.edits = edits;
    }

    static Snapshot startOf(Scenario scenario) {
        Materials materials = scenario.materials();
        var cells = new CellArrays(
                scenario.world().width(),
                scenario.world().height(),
                scenario.automaton().edges());
        Painter.applyFirst(
                scenario.paint(),
                cells.bounds(),
                scenario.seed(),
                (x, y, material) -> cells.set(x, y, Cell.fresh(materials.get(material))));
        return new Snapshot(0, cells, new Ledger(Cells.census(cells, materials)), OffGrid.NOTHING, scenario.events());
    }

    public int step() {
        return step;
    }

    /** The same moment with another future. The edits before this step must be the same as they were. */
    public Snapshot withEdits(List<Edit> newEdits) {
        return new Snapshot(step, cells, ledger, offGrid, newEdits);
    }

    Snapshot copyFor(Scenario scenario) {
        return new Snapshot(
                step, CellArrays.copyOf(cells, scenario.automaton().edges()), ledger.copy(), offGrid, edits);
    }
}
