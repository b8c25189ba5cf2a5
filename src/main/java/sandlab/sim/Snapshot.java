package sandlab.sim;

import java.util.List;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Purpose;
import sandlab.material.Materials;
import sandlab.scenario.Edit;
import sandlab.scenario.Scenario;

/** A simulation frozen between two steps. Any mode can carry on from it. */
public final class Snapshot {
    final int step;
    final CellArrays cells;
    final Ledger ledger;
    final List<Edit> edits;

    Snapshot(int step, CellArrays cells, Ledger ledger, List<Edit> edits) {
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
        Painter.apply(
                scenario.paint(),
                cells.bounds(),
                new Dice(scenario.seed(), 0),
                Purpose.FILL,
                (x, y, material) -> cells.set(x, y, Cell.fresh(materials.get(material))));
        return new Snapshot(0, cells, new Ledger(Cells.census(cells, materials)), scenario.events());
    }

    Snapshot copyFor(Scenario scenario) {
        return new Snapshot(step, CellArrays.copyOf(cells, scenario.automaton().edges()), ledger.copy(), edits);
    }
}
