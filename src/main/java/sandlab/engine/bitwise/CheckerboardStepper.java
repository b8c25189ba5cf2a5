package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.engine.kernel.StageTally;
import sandlab.grid.Dice;
import sandlab.rule.stage.AttemptCoins;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Makes the attempts of one colour in a checkerboard stage, for 64 cells at once. An <em>attempt</em> is one cell's
 * turn: it picks at most one of the rules that match there. {@link #pick} chooses the rules with the help of
 * {@link BitSlices}, and {@link #write} applies them. Each thread has its own stepper.
 */
final class CheckerboardStepper {
    final StageTally tally;
    private final BitPlanes cells;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final List<List<StagePlan.Proposal>> byRule;

    /**
     * The numbers of the rules, in groups. Two rules of one group never match at the same cell, so one call of
     * {@link BitSlices#subtract} serves the whole group.
     */
    private final List<int[]> groups = new ArrayList<>();

    /** For each proposal, the orientations in which an attempt uses it. */
    private final List<NumberSet> orientations;

    private final boolean needsOrientations;
    private final MaterialSelections selections;
    private final ChanceGroups chances;
    private final BitSlices slices;
    private final BitStageWriter writer;
    private final Span rows = new Span();
    private final long[] words = new long[AttemptCoins.WORDS];
    private final long[] ofColour;
    private final long[] someAnchors;
    private final long[] passingCounts;
    private final long[] anyVariant;
    private final long[] restless;
    private final long[] scratch;

    /** For each rule, first the cells at which it matches, and then those at which it is picked. */
    private final long[][] picked;

    CheckerboardStepper(BitPlanes cells, StageEvaluator evaluator, int colour) {
        this.cells = cells;
        this.evaluator = evaluator;
        plan = evaluator.plan();
        byRule = plan.placements.get(0).byRule();
        IntStream.range(0, byRule.size())
                .filter(rule -> !byRule.get(rule).isEmpty())
                .forEach(this::addToGroup);
        orientations = plan.proposals.stream()
                .map(proposal -> new NumberSet(Variant.ORIENTATIONS, any -> true, proposal.variant()::isUsedIn))
                .toList();
        needsOrientations = byRule.stream().anyMatch(variants -> variants.size() > 1);
        tally = new StageTally(evaluator);
        selections = new MaterialSelections(cells, plan.stage.reach());
        chances = new ChanceGroups(cells, selections);
        slices = new BitSlices(cells, plan.attemptCoins, colour);
        writer = new BitStageWriter(cells, evaluator, tally);
        ofColour = cells.newMask();
        Arrays.setAll(ofColour, row -> AttemptCoins.cellsOfColour(colour, Span.y(row)));
        someAnchors = cells.newMask();
        passingCounts = cells.newMask();
        anyVariant = cells.newMask();
        restless = cells.newMask();
        scratch = cells.newMask();
        picked = Stream.generate(cells::newMask).limit(byRule.size()).toArray(long[][]::new);
    }

    /**
     * Puts a rule into the earliest possible group. That group must come after every earlier rule that can match at the
     * same cell, so that the slices of a cell stay in the order of the rules.
     */
    private void addToGroup(int rule) {
        List<PictureRule> rules = plan.stage.rules();
        int group = groups.size();
        while (group > 0
                && IntStream.of(groups.get(group - 1)).mapToObj(rules::get).allMatch(rules.get(rule)::excludes)) {
            group--;
        }
        if (group == groups.size()) {
            groups.add(new int[0]);
        }
        groups.set(group, ArrayUtils.add(groups.get(group), rule));
    }

    /**
     * Picks at most one rule for each awake cell of this colour, and marks the cells that could get a rule as restless.
     * Returns whether any cell is restless.
     */
    boolean pick(TileStack stack, Dice dice) {
        if (stack.awakeRows(rows).keepInside(plan.stage.area()).isEmpty()) {
            return false;
        }
        long inRow = plan.anchors(plan.placements.get(0), rows.x(), Span.y(rows.from));
        long[] anchors = inRow == -1L ? ofColour : rows.and(ofColour, inRow, someAnchors);
        selections.moveTo(rows);
        slices.start(rows, dice, needsOrientations);
        rows.clear(restless);
        for (int[] group : groups) {
            for (int rule : group) {
                addSlices(rule, anchors, dice);
            }
            long[] decided = slices.subtract(rows);
            for (int rule : group) {
                rows.and(picked[rule], decided, picked[rule]);
            }
        }
        rows.forEachCell(slices.doubtful, (x, y) -> pickAlone(x, y, dice));
        stack.markRestless(restless, rows);
        return !rows.keepInside(plan.stage.area()).isEmpty();
    }

    /**
     * Applies the rules that {@link #pick} has picked. All variants of a rule write the same thing to their anchor, so
     * the first variant serves for all.
     */
    void write(TileStack stack) {
        for (int rule = 0; rule < picked.length; rule++) {
            if (!byRule.get(rule).isEmpty()) {
                writer.write(byRule.get(rule).get(0), picked[rule], rows);
            }
        }
        stack.markChanged(0, 0);
    }

    /** Finds the anchors at which a rule matches, and gives each of them a slice as wide as its chance. */
    private void addSlices(int number, long[] anchors, Dice dice) {
        PictureRule rule = plan.stage.rules().get(number);
        List<StagePlan.Proposal> variants = byRule.get(number);
        long[] counted = passing(rule.counts(), anchors, passingCounts);
        long[] matches = variants.size() == 1
                ? match(variants.get(0).variant(), counted, picked[number])
                : matchAll(variants, counted, picked[number]);

        boolean allAreRestless = rule.chance().canAlwaysHappen();
        if (allAreRestless) {
            rows.or(restless, matches, restless);
        }
        chances.forEach(rule.chance(), dice.step(), matches, rows, (chance, some) -> {
            if (!allAreRestless) {
                rows.or(restless, some, restless);
            }
            slices.add(chance, variants.size() == 1 ? some : rows.and(some, picked[number], scratch), rows);
        });
    }

    /**
     * Returns the anchors at which any variant of a rule matches. {@code turned} receives only the anchors that match
     * in the orientation which their attempt has drawn.
     */
    private long[] matchAll(List<StagePlan.Proposal> variants, long[] anchors, long[] turned) {
        rows.clear(turned);
        rows.clear(anyVariant);
        for (StagePlan.Proposal proposal : variants) {
            long[] matches = match(proposal.variant(), anchors, scratch);
            rows.or(anyVariant, matches, anyVariant);
            rows.orIntersection(matches, slices.withOrientation(orientations.get(proposal.number()), rows), turned);
        }
        return anyVariant;
    }

    private long[] match(Variant variant, long[] anchors, long[] into) {
        long[] matches = anchors;
        for (int i = 0; i < variant.tests().size(); i++) {
            Variant.Test test = variant.tests().get(i);
            matches = rows.and(matches, selections.at(test.materials(), test.dx(), test.dy(), rows), into);
        }
        return passing(variant.counts(), matches, into);
    }

    private long[] passing(List<Count> counts, long[] anchors, long[] into) {
        long[] passing = anchors;
        for (int i = 0; i < counts.size(); i++) {
            passing = rows.and(passing, selections.passing(counts.get(i), rows), into);
        }
        return passing;
    }

    /** Picks the rule for one cell with all the digits of its coin, because the first ten were not enough. */
    private void pickAlone(int x, int y, Dice dice) {
        long coin = AttemptCoins.coinFrom(plan.attemptCoins.draw(dice, x, y, words), x);
        int number = evaluator.attempt(cells, x, y, coin, dice, StageEvaluator.Listener.NONE);
        if (number >= 0) {
            picked[plan.proposals.get(number).rule()][BitPlanes.row(y)] |= 1L << x;
        }
    }
}
