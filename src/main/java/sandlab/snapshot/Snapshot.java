package sandlab.snapshot;

import java.util.Map;
import sandlab.body.state.OffGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Ledger;

/**
 * The state of a run between two steps. Any mode can continue from it. Its cells and ledger must not be changed.
 *
 * @param drained the count of each flux probe, by the probe's key
 * @param quiet whether the stages that wait for rest run in the next step
 */
public record Snapshot(
        int step, CellStore cells, Ledger ledger, OffGrid offGrid, Map<String, Long> drained, boolean atRest, boolean quiet) {}
