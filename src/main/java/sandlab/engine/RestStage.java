package sandlab.engine;

import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.LedgerChanges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.rule.stage.AnchorFormulas;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/** A stage that waits for rest. It tries its rules at only one cell, so it works the same way in every mode. */
final class RestStage implements PhaseTask {
    private final StageEvaluator evaluator;
    private final AnchorFormulas formulas;
    private final BooleanSupplier wasLastStepQuiet;
    private final CellWriter writer;
    private final Ledger ledger;
    private final long[] firings;
    private final MoveReports reports;
    private final LedgerChanges changes;
    private final int[] oldCells = StageEvaluator.newScratch();

    RestStage(
            StageEvaluator evaluator,
            BooleanSupplier wasLastStepQuiet,
            CellWriter writer,
            Ledger ledger,
            long[] firings,
            MoveReports reports) {
        this.reports = reports;
        this.firings = firings;
        this.evaluator = evaluator;
        this.wasLastStepQuiet = wasLastStepQuiet;
        this.writer = writer;
        this.ledger = ledger;
        changes = new LedgerChanges(evaluator.materials());
        formulas = new AnchorFormulas(evaluator.plan(), writer.cells());
    }

    @Override
    public void run(Dice dice, MoveListener listener) {
        if (!wasLastStepQuiet.getAsBoolean()) {
            return;
        }
        Point anchor = evaluator.plan().coins.pickAnchor(dice);
        int number = propose(anchor.x(), anchor.y(), dice);
        if (number >= 0) {
            var changed = new BoundingBox();
            StagePlan.Proposal proposal = evaluator.plan().proposals.get(number);
            firings[proposal.rule()]++;
            formulas.prepare(proposal, 1L << anchor.x(), anchor.x(), anchor.y(), dice, 0);
            reports.beforeRule(proposal, anchor.x(), anchor.y());
            evaluator.apply(proposal.variant(), writer.cells(), anchor.x(), anchor.y(), oldCells, changes, changed);
            changes.drainTo(ledger);
            writer.wakeAround(changed);
            writer.keepAwake(anchor.x(), anchor.y());
            reports.values().blowUps.check(evaluator.plan(), dice);
        }
    }

    @Override
    public boolean canEndRest() {
        Rect area = evaluator.plan().stage.area();
        return IntStream.range(area.y(), area.bottom())
                .anyMatch(y -> IntStream.range(area.x(), area.right())
                        .anyMatch(x -> propose(x, y, Dice.ANY) != StageEvaluator.NO_MATCH));
    }

    private int propose(int x, int y, Dice dice) {
        return evaluator.propose(writer.cells(), x, y, dice, StageEvaluator.Listener.NONE);
    }
}
