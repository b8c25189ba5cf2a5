package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sandlab.grid.Dice;
import sandlab.rule.stage.AnchorFormulas;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageCoins;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Finds the cells at which the rules of a stage match, and stores what those cells propose. It computes
 * {@link StageEvaluator#propose} for 64 cells at once. Each thread has its own matcher.
 */
final class BitMatcher {
    private final StagePlan plan;
    private final ProposalPlanes proposals;
    private final MaterialSelections selections;
    private final ChanceGroups groups;
    private final AnchorFormulas formulas;

    /**
     * Whether {@link #undecided} is needed. It is needed if a cell can match a rule and still not propose it, because
     * the cell does not act in this step, or because it has already proposed an earlier rule.
     */
    private final boolean needsUndecided;

    /** The <em>anchors</em>: the cells that try the rules of the current {@link StagePlan.Placement}. */
    private long[] anchors = Span.NONE;

    /** The anchors that act in this step, and have no proposal yet. */
    private final long[] undecided;

    /** The cells at which each variant of the current rule matches. */
    private final long[][] variantMatches = new long[StageCoins.MAX_VARIANTS][];

    private final long[] someAnchors;
    private final long[] ruleMatches;
    private final long[] restless;
    private final long[] lucky;
    private final long[] oneRow = new long[StageCoins.MAX_VARIANTS];
    private final Span awake = new Span();

    /** The rows that have anchors. */
    private final Span whole = new Span();

    /** The rows in which the current rule can still match. */
    private final Span rows = new Span();

    BitMatcher(BitPlanes cells, StagePlan plan, ProposalPlanes proposals) {
        this.plan = plan;
        this.proposals = proposals;
        selections = new MaterialSelections(cells, plan.stage.reach());
        List<PictureRule> rules = plan.stage.rules();
        needsUndecided = plan.stage.schedule() == Stage.Schedule.BLOCKS
                || IntStream.range(0, rules.size())
                        .anyMatch(i -> !rules.subList(0, i).stream().allMatch(rules.get(i)::excludes));
        someAnchors = cells.newMask();
        undecided = cells.newMask();
        Arrays.setAll(variantMatches, variant -> cells.newMask());
        ruleMatches = cells.newMask();
        restless = cells.newMask();
        lucky = cells.newMask();
        groups = new ChanceGroups(cells, selections);
        formulas = new AnchorFormulas(plan, cells);
    }

    /** Finds the proposals of a stack's awake cells, and marks the cells at which a rule matches as restless. */
    void propose(TileStack stack, Dice dice) {
        selections.moveTo(stack.awakeRows(awake));
        awake.clear(restless);
        for (int i = 0; i < plan.placements.size(); i++) {
            StagePlan.Placement placement = plan.placements.get(i);
            findAnchors(placement, dice.step());
            for (int rule = 0; rule < placement.byRule().size(); rule++) {
                List<StagePlan.Proposal> variants = placement.byRule().get(rule);
                boolean proposes = !variants.isEmpty() && !whole.isEmpty() && propose(rule, variants, dice);
                for (int j = 0; j < variants.size(); j++) {
                    proposals.clearOutside(variants.get(j).number(), awake, proposes ? rows : rows.setEmpty(awake));
                }
            }
        }
        stack.markRestless(restless, awake);
    }

    private void findAnchors(StagePlan.Placement placement, int step) {
        whole.set(awake, 0, 0).keepInside(plan.stage.area());
        if (plan.stage.schedule() == Stage.Schedule.CELLS) {
            long inRow = plan.anchors(placement, whole.x(), Span.y(whole.from));
            anchors = inRow == -1L ? Span.ALL : whole.and(Span.ALL, inRow, someAnchors);
            if (needsUndecided) {
                whole.copy(anchors, undecided);
            }
        } else {
            anchors = someAnchors;
            for (int row = whole.from; row < whole.until; row++) {
                anchors[row] = plan.anchors(placement, whole.x(), Span.y(row));
                undecided[row] = plan.actsIn(step, placement, Span.y(row)) ? anchors[row] : 0;
            }
        }
        whole.trim(anchors);
    }

    /**
     * Tries one rule at the anchors. Returns false if its picture matches nowhere. Otherwise, the rule's proposals have
     * been written in {@link #rows}.
     */
    private boolean propose(int number, List<StagePlan.Proposal> variants, Dice dice) {
        PictureRule rule = plan.stage.rules().get(number);
        long[] matches =
                variants.size() == 1 ? matchPicture(variants.get(0).variant(), ruleMatches) : matchPictures(variants);
        if (!rows.trim(matches)) {
            return false;
        }
        long[] chosen = variants.size() == 1 ? proposals.of(variants.get(0).number(), rows) : ruleMatches;
        for (int i = 0; i < rule.counts().size(); i++) {
            matches = rows.and(matches, selections.passing(rule.counts().get(i), rows), chosen);
        }
        if (variants.get(0).hasCondition()) {
            if (rule.formulas().conditionChangesByItself()) {
                groups.forEach(
                        rule.chance(), dice.step(), matches, rows, (same, cells) -> rows.or(restless, cells, restless));
            }
            matches = passConditions(variants, matches, chosen, dice);
        }
        if (rule.chance().isCertain()) {
            rows.or(restless, matches, restless);
        }
        matches = rule.chance().isCertain() ? matches : tossCoins(number, rule.chance(), matches, dice);
        if (needsUndecided) {
            rows.and(matches, undecided, chosen);
        } else if (matches != chosen) {
            rows.copy(matches, chosen);
        }
        if (needsUndecided) {
            rows.xor(undecided, chosen, undecided);
        }
        if (variants.size() > 1 && rows.trim(chosen)) {
            pickVariants(variants, chosen, dice);
        }
        for (int i = 0; i < variants.size() && !rule.formulas().set().isEmpty(); i++) {
            for (int row = rows.from; row < rows.until; row++) {
                formulas.prepare(
                        variants.get(i),
                        variants.size() == 1 ? chosen[row] : variantMatches[i][row],
                        rows.x(),
                        Span.y(row),
                        dice,
                        0);
            }
        }
        return true;
    }

    /**
     * Tests a rule's condition at its matches, and keeps each variant only where the condition is true. Returns
     * {@code into}, which then holds the matches that have a variant left.
     */
    private long[] passConditions(List<StagePlan.Proposal> variants, long[] matches, long[] into, Dice dice) {
        for (int row = rows.from; row < rows.until; row++) {
            long any = 0;
            for (int i = 0; i < variants.size(); i++) {
                long tested = variants.size() == 1 ? matches[row] : matches[row] & variantMatches[i][row];
                variantMatches[i][row] = formulas.passing(variants.get(i), tested, rows.x(), Span.y(row), dice, 0);
                any |= variantMatches[i][row];
            }
            into[row] = any;
        }
        return into;
    }

    /**
     * Tosses a rule's coin at each match, and returns the matches whose coin says yes. It also marks the matches as
     * restless, unless their chance is 0 in every step.
     */
    private long[] tossCoins(int rule, RuleChance chance, long[] matches, Dice dice) {
        long[] trying = needsUndecided ? undecided : Span.ALL;
        rows.clear(lucky);
        groups.forEach(chance, dice.step(), matches, rows, (same, cells) -> {
            rows.or(restless, cells, restless);
            for (int row = rows.from; row < rows.until; row++) {
                lucky[row] |= plan.coins.passChance(rule, same, cells[row] & trying[row], dice, rows.x(), Span.y(row));
            }
        });
        return lucky;
    }

    /**
     * Returns the anchors at which any variant of a rule matches. {@link #variantMatches} gets those of each variant.
     */
    private long[] matchPictures(List<StagePlan.Proposal> variants) {
        whole.clear(ruleMatches);
        for (int i = 0; i < variants.size(); i++) {
            long[] matches = matchPicture(variants.get(i).variant(), variantMatches[i]);
            if (matches != variantMatches[i]) {
                whole.copy(matches, variantMatches[i]);
            }
            rows.or(ruleMatches, matches, ruleMatches);
        }
        rows.set(whole, 0, 0);
        return ruleMatches;
    }

    /**
     * Returns the anchors at which the picture of one variant matches. The result is valid in all rows that have
     * anchors. It is either {@code into}, or a mask that must not be written to.
     */
    private long[] matchPicture(Variant variant, long[] into) {
        List<Variant.Test> tests = variant.tests();
        long[] matches = anchors;
        rows.set(whole, 0, 0);
        for (int i = 0; i < tests.size() && (matches != into || rows.trim(matches)); i++) {
            Variant.Test test = tests.get(i);
            long[] passes = selections.at(test.materials(), test.dx(), test.dy(), rows);
            boolean isKept = test.dx() == 0 && test.dy() == 0;
            matches = matches == Span.ALL && isKept ? passes : rows.and(matches, passes, into);
        }
        for (int i = 0; i < variant.counts().size() && (matches != into || rows.trim(matches)); i++) {
            matches = rows.and(matches, selections.passing(variant.counts().get(i), rows), into);
        }
        return matches;
    }

    /** Stores one proposal for each chosen anchor. If several variants match at an anchor, coins pick one of them. */
    private void pickVariants(List<StagePlan.Proposal> variants, long[] chosen, Dice dice) {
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
