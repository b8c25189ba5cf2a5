package sandlab.scenario;

import sandlab.body.OffGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Ledger;

/** A world frozen between two steps, from which any mode can carry on. Nothing may change its cells or its ledger. */
public record Moment(int step, CellStore cells, Ledger ledger, OffGrid offGrid, boolean atRest) {}
