package sandlab.engine.kernel;

import sandlab.grid.Ledger;
import sandlab.grid.LedgerChanges;
import sandlab.rule.stage.StageEvaluator;

/** What one thread has counted while it ran a stage. */
public final class StageTally {
    public final LedgerChanges ledger;

    /** How often each rule was applied. */
    public final long[] firings;

    public StageTally(StageEvaluator evaluator) {
        ledger = new LedgerChanges(evaluator.materials());
        firings = new long[evaluator.plan().stage.rules().size()];
    }

    /** Adds the counts to the totals, and starts again from zero. */
    public void drainTo(Ledger totalLedger, long[] totalFirings) {
        ledger.drainTo(totalLedger);
        for (int rule = 0; rule < firings.length; rule++) {
            totalFirings[rule] += firings[rule];
            firings[rule] = 0;
        }
    }
}
