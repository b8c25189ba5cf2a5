package sandlab.snapshot;

import java.util.Map;
import sandlab.body.state.OffGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Ledger;
import sandlab.scenario.Probe;

/**
 * A world frozen between two steps, from which any mode can carry on. Nothing may change its cells or its ledger.
 *
 * @param drained what each probe of a flux has counted, by its {@link Probe.Flux#countKey subject}
 */
public record Snapshot(
        int step, CellStore cells, Ledger ledger, OffGrid offGrid, Map<String, Long> drained, boolean atRest) {}
