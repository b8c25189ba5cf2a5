package sandlab.rule.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sandlab.formula.Assignment;
import sandlab.formula.BlockEvaluator;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** Computes the {@link RuleFormulas} of a stage for the anchors of one strip after another. Each thread has its own. */
public final class AnchorFormulas {
    private final StagePlan plan;
    private final CellStore cells;

    // By the number of the proposal. Each evaluator is made when it is first needed.
    private final @Nullable BlockEvaluator[] conditions;
    private final @Nullable BlockEvaluator[] assignments;

    public AnchorFormulas(StagePlan plan, CellStore cells) {
        this.plan = plan;
        this.cells = cells;
        conditions = new BlockEvaluator[plan.proposals.size()];
        assignments = new BlockEvaluator[plan.proposals.size()];
    }

    /**
     * Returns those anchors of the strip that holds (x, y) at which a proposal's condition is true. It must have a condition.
     *
     * @param coin that of the attempt, or 0 if the stage makes no attempts
     */
    public long passing(StagePlan.Proposal proposal, long anchors, int x, int y, Dice dice, long coin) {
        if (anchors == 0) {
            return 0;
        }
        BlockEvaluator evaluator = conditions[proposal.number()];
        if (evaluator == null) {
            evaluator = new BlockEvaluator(
                    List.of(proposal.formulas().condition().orElseThrow().term()));
            conditions[proposal.number()] = evaluator;
        }
        evaluator.evaluate(plan.inputFor(proposal, cells, dice, coin), spanOf(anchors, x, y));
        float[] results = evaluator.results(0);
        long passing = 0;
        for (long rest = anchors; rest != 0; rest &= rest - 1) {
            passing |= RuleFormulas.isTrue(results[Strips.first(rest) - Strips.first(anchors)])
                    ? Long.lowestOneBit(rest)
                    : 0;
        }
        return passing;
    }

    /**
     * Computes the numbers that a proposal sets, for some anchors of the strip that holds (x, y). They wait in the
     * {@linkplain ValueGrid#spare spare arrays}, at each anchor's own place, until the proposal is applied.
     */
    public void prepare(StagePlan.Proposal proposal, long anchors, int x, int y, Dice dice, long coin) {
        List<Assignment> set = proposal.formulas().set();
        if (set.isEmpty() || anchors == 0) {
            return;
        }
        BlockEvaluator evaluator = assignments[proposal.number()];
        if (evaluator == null) {
            evaluator = new BlockEvaluator(
                    set.stream().map(one -> one.formula().term()).toList());
            assignments[proposal.number()] = evaluator;
        }
        evaluator.evaluate(plan.inputFor(proposal, cells, dice, coin), spanOf(anchors, x, y));
        int start = cells.values().index(Strips.start(x), y);
        for (int i = 0; i < set.size(); i++) {
            float[] spare = cells.values().spare(set.get(i).value());
            for (long rest = anchors; rest != 0; rest &= rest - 1) {
                spare[start + Strips.first(rest)] = evaluator.results(i)[Strips.first(rest) - Strips.first(anchors)];
            }
        }
    }

    private static Rect spanOf(long anchors, int x, int y) {
        return new Rect(
                Strips.start(x) + Strips.first(anchors), y, Strips.last(anchors) + 1 - Strips.first(anchors), 1);
    }
}
