package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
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
        span.clear(restless);
        for (int i = 0; i < plan.placements.size(); i++) {
            StagePlan.Placement placement = plan.placements.get(i);
            boolean hasAnchors = findAnchors(placement, span, dice.step());
            for (int rule = 0; hasAnchors && rule < placement.byRule().size(); rule++) {
                List<StagePlan.Proposal> variants = placement.byRule().get(rule);
                if (!variants.isEmpty() && match(plan.stage.rules().get(rule).counts(), variants)) {
                    decide(rule, variants, dice);
                }
            }
        }
        rows.set(span, 0, 0).includeIn(restless, restlessCells);
    }

    /** Returns whether the span has any anchors, and leaves their rows in {@link #whole}. */
    private boolean findAnchors(StagePlan.Placement placement, Span span, int step) {
        Rect area = plan.stage.area();
        int top = Math.max(Span.y(span.from), area.y());
        whole.set(span.x(), top, Math.max(top, Math.min(Span.y(span.until), area.bottom())));
        if (plan.stage.schedule() == Stage.Schedule.CELLS) {
            whole.copy(whole.and(Span.ALL, plan.anchors(placement, span.x(), top), anchors), undecided);
        } else {
            for (int row = whole.from; row < whole.until; row++) {
                anchors[row] = plan.anchors(placement, span.x(), Span.y(row));
                undecided[row] = plan.actsIn(step, placement, Span.y(row)) ? anchors[row] : 0;
            }
        }
        return whole.trim(anchors);
    }

    /** Finds where a rule matches, and leaves those rows in {@link #rows}. Returns whether it matches anywhere. */
    private boolean match(List<PictureRule.Count> counts, List<StagePlan.Proposal> variants) {
        if (variants.size() == 1) {
            matchPicture(variants.get(0).variant(), ruleMatches);
        } else {
            whole.clear(ruleMatches);
            for (int i = 0; i < variants.size(); i++) {
                matchPicture(variants.get(i).variant(), variantMatches[i]);
                rows.or(ruleMatches, variantMatches[i], ruleMatches);
            }
            rows.set(whole, 0, 0);
        }
        for (int i = 0; i < counts.size() && rows.trim(ruleMatches); i++) {
            rows.and(ruleMatches, selections.passing(counts.get(i), rows), ruleMatches);
        }
        return rows.trim(ruleMatches);
    }

    private void matchPicture(Variant variant, long[] into) {
        List<Variant.Test> tests = variant.tests();
        long[] matches = anchors;
        rows.set(whole, 0, 0);
        for (int i = 0; i < tests.size() && rows.trim(matches); i++) {
            Variant.Test test = tests.get(i);
            matches = rows.and(matches, selections.at(test.materials(), test.dx(), test.dy(), rows), into);
        }
        if (tests.isEmpty()) {
            rows.copy(anchors, into);
        }
    }

    /** Tosses the coins of the cells at which the rule matches, and picks a variant for those that say yes. */
    private void decide(int rule, List<StagePlan.Proposal> variants, Dice dice) {
        long[] chosen = variants.size() == 1 ? proposals.of(variants.get(0).number(), rows) : ruleMatches;
        if (plan.stage.rules().get(rule).chance() < 1) {
            rows.or(restless, ruleMatches, restless);
            for (int row = rows.from; row < rows.until; row++) {
                ruleMatches[row] =
                        plan.coins.passChance(rule, ruleMatches[row] & undecided[row], dice, rows.x(), Span.y(row));
            }
        }
        takeUndecided(chosen);
        if (variants.size() == 1 || !rows.trim(chosen)) {
            return;
        }
        for (int i = 0; i < variants.size(); i++) {
            rows.and(variantMatches[i], chosen, variantMatches[i]);
        }
        for (int row = rows.from; row < rows.until; row++) {
            keepOneVariant(row, variants.size(), dice);
        }
        for (int i = 0; i < variants.size(); i++) {
            rows.copy(variantMatches[i], proposals.of(variants.get(i).number(), rows));
        }
    }

    /** The rule gets the matching cells that no earlier rule has got. */
    private void takeUndecided(long[] chosen) {
        for (int i = rows.from; i < rows.until; i++) {
            long matches = ruleMatches[i];
            long taken = matches & undecided[i];
            restless[i] |= matches;
            undecided[i] ^= taken;
            chosen[i] = taken;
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
