package sandlab.sim;

import java.util.List;
import sandlab.grid.CellArrays;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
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
        var cells = new CellArrays(scenario.world().width(), scenario.world().height());
        Painter.apply(scenario.paint(), cells.bounds(), new Dice(scenario.seed(), 0), Purpose.FILL, cells::set);
        return new Snapshot(0, cells, new Ledger(Cells.census(cells, scenario.materials())), scenario.events());
    }

    Snapshot copy() {
        return new Snapshot(step, CellArrays.copyOf(cells), ledger.copy(), edits);
    }
}
