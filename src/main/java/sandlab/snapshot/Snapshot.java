package sandlab.snapshot;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sandlab.body.state.OffGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.material.Materials;
import sandlab.rule.stage.Firings;

/**
 * The state of a run between two steps. Any mode can continue from it. Its cells and ledger must not be changed.
 *
 * @param counts what each probe has collected from earlier steps, by the probe's key. A probe that counts events has one number
 * @param quiet whether the stages that wait for rest run in the next step
 * @param firings how often each of the user's rules has been applied. Empty if the stages have been changed since it was stored
 */
public record Snapshot(
        int step,
        CellStore cells,
        Ledger ledger,
        OffGrid offGrid,
        Map<String, List<Long>> counts,
        boolean atRest,
        boolean quiet,
        Optional<Firings> firings) {
    /** Returns a copy that does not claim to be at rest. Other rules may find something to move. */
    public Snapshot notAtRest() {
        return new Snapshot(step, cells, ledger, offGrid, counts, false, quiet, firings);
    }

    /** Returns the hash that the run had when this snapshot was taken. */
    public String hash(Materials materials) {
        return hashOf(step, cells, offGrid, materials);
    }

    /** Returns a hash of a step's number, cells, bodies and particles, as sixteen hex digits. */
    public static String hashOf(int step, CellStore cells, OffGrid offGrid, Materials materials) {
        return HexFormat.of().toHexDigits(Dice.mix(offGrid.hash(Cells.hash(cells, materials), materials), step));
    }
}
