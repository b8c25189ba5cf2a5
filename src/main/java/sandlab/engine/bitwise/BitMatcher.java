package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.StageCoins;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/** Computes {@link StageEvaluator#propose} for 64 cells at once. Each thread has its own matcher. */
final class BitMatcher {
    private final StagePlan plan;
    private final ProposalPlanes proposals;
    private final MaterialSelections selections;

    /** The cells that try the rules with the current placement. */
    private final long[] anchors;

    /** The anchors that act in this step, and have no proposal yet. */
    private final long[] undecided;

    /** The cells at which each variant of the current rule matches. */
    private final long[][] variantMatches = new long[StageCoins.MAX_VARIANTS][];

    private final long[] ruleMatches;
    private final long[] restless;
    private final long[] oneRow = new long[StageCoins.MAX_VARIANTS];
    private final Span whole = new Span();

    /** The rows in which the current rule can still match. */
    private final Span rows = new Span();

    BitMatcher(BitPlanes cells, StagePlan plan, ProposalPlanes proposals) {
        this.plan = plan;
        this.proposals = proposals;
        selections = new MaterialSelections(cells, plan.stage.reach());
        anchors = cells.newMask();
        undecided = cells.newMask();
        Arrays.setAll(variantMatches, variant -> cells.newMask());
        ruleMatches = cells.newMask();
        restless = cells.newMask();
    }

    /** Finds the proposals of a span, and grows {@code restlessCells} to include the cells at which a rule matches. */
    void propose(Span span, Dice dice, BoundingBox restlessCells) {
        proposals.clear(span);
        selections.moveTo(span);
        span.fill(restless, 0);
        for (int i = 0; i < plan.placements.size(); i++) {
            StagePlan.Placement placement = plan.placements.get(i);
            for (int row = span.from; row < span.until; row++) {
                anchors[row] = plan.anchors(placement, span.x(), Span.y(row));
                undecided[row] = plan.actsIn(dice.step(), placement, Span.y(row)) ? anchors[row] : 0;
            }
            boolean hasAnchors = whole.set(span, 0, 0).trim(anchors);
            for (int rule = 0; hasAnchors && rule < placement.byRule().size(); rule++) {
                List<StagePlan.Proposal> variants = placement.byRule().get(rule);
                if (match(variants) && passCounts(plan.stage.rules().get(rule).counts())) {
                    rows.or(restless, ruleMatches, restless);
                    decide(rule, variants, dice);
                }
            }
        }
        rows.set(span, 0, 0).includeIn(restless, restlessCells);
    }

    /** Finds where the pictures of a rule match. Returns whether they match anywhere. */
    private boolean match(List<StagePlan.Proposal> variants) {
        whole.fill(ruleMatches, 0);
        for (int i = 0; i < variants.size(); i++) {
            long[] matches = rows.set(whole, 0, 0).shift(anchors, 0, variantMatches[i]);
            List<Variant.Test> tests = variants.get(i).variant().tests();
            for (int j = 0; j < tests.size() && rows.trim(matches); j++) {
                Variant.Test test = tests.get(j);
                rows.and(matches, selections.at(test.materials(), test.dx(), test.dy(), rows), matches);
            }
            rows.or(ruleMatches, matches, ruleMatches);
        }
        return rows.set(whole, 0, 0).trim(ruleMatches);
    }

    private boolean passCounts(List<PictureRule.Count> counts) {
        for (int i = 0; i < counts.size() && rows.trim(ruleMatches); i++) {
            rows.and(ruleMatches, selections.passing(counts.get(i), rows), ruleMatches);
        }
        return rows.trim(ruleMatches);
    }

    /** Tosses the coins of the cells at which the rule matches, and picks a variant for those that say yes. */
    private void decide(int rule, List<StagePlan.Proposal> variants, Dice dice) {
        long[] chosen = rows.and(ruleMatches, undecided, ruleMatches);
        if (plan.stage.rules().get(rule).chance() < 1) {
            for (int row = rows.from; row < rows.until; row++) {
                chosen[row] = plan.coins.passChance(rule, chosen[row], dice, rows.x(), Span.y(row));
            }
        }
        if (!rows.trim(chosen)) {
            return;
        }
        rows.andNot(undecided, chosen, undecided);
        for (int i = 0; i < variants.size(); i++) {
            rows.and(variantMatches[i], chosen, variantMatches[i]);
        }
        for (int row = rows.from; variants.size() > 1 && row < rows.until; row++) {
            keepOneVariant(row, variants.size(), dice);
        }
        for (int i = 0; i < variants.size(); i++) {
            rows.shift(variantMatches[i], 0, proposals.of(variants.get(i).number(), rows));
        }
    }

    private void keepOneVariant(int row, int count, Dice dice) {
        for (int i = 0; i < count; i++) {
            oneRow[i] = variantMatches[i][row];
        }
        plan.coins.keepOneVariant(oneRow, count, dice, rows.x(), Span.y(row));
        for (int i = 0; i < count; i++) {
            variantMatches[i][row] = oneRow[i];
        }
    }
}
