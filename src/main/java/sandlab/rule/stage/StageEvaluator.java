package sandlab.rule.stage;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.FormulaInput;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.LedgerChanges;
import sandlab.grid.Point;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.Materials;

/**
 * What a stage does, one cell at a time. There are three parts: each cell {@linkplain #propose proposes} a rule, a
 * proposal must {@linkplain #beatsAllRivals beat its rivals}, and the winners are {@linkplain #apply applied}. Where cells take
 * turns, an {@linkplain #attempt attempt} replaces the first two parts.
 *
 * <p>The explanations use this class, and every mode must give the same answers. Several threads can use it at once.
 */
public record StageEvaluator(StagePlan plan, Materials materials) {
    /** In place of the number of a proposal: no rule matches, so the cell may sleep. */
    public static final int NO_MATCH = -2;

    /** In place of the number of a proposal: a rule matches but does not apply in this step, so the cell stays awake. */
    public static final int WAITS = -1;

    /** Writes a cell. The place is always inside the world. */
    @FunctionalInterface
    public interface Target {
        void set(int x, int y, int cell);
    }

    /** Receives each decision that the evaluator makes, so that it can be explained. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void failedTest(StagePlan.Proposal proposal, Variant.Test test, int found) {}

        /** A picture matches. Its drawn counts are tested next. */
        default void matched(StagePlan.Proposal proposal) {}

        /** A picture matches, and its condition has this result. */
        default void tested(StagePlan.Proposal proposal, FormulaInput input, float result) {}

        /** A picture matches, and its drawn counts and its condition pass. */
        default void qualified(StagePlan.Proposal proposal) {}

        default void counted(int rule, Count count, int found) {}

        /** {@code entry} is that of the rule's {@link RuleChance}. */
        default void tossed(int rule, int entry, boolean passed) {}

        /** The rival's anchor is (dx, dy) away. {@code lost} is whether the rival wins. */
        default void metRival(int dx, int dy, StagePlan.Proposal rival, boolean lost) {}
    }

    /**
     * Finds the first rule that matches at a cell and passes its chance.
     *
     * @return the number of the proposal, or {@link #WAITS}, or {@link #NO_MATCH}
     */
    public int propose(CellStore cells, int x, int y, Dice dice, Listener listener) {
        int result = NO_MATCH;
        for (int i = 0; i < plan.placements.size(); i++) {
            StagePlan.Placement placement = plan.placements.get(i);
            if (Strips.bit(plan.anchors(placement, Strips.start(x), y), x) == 0) {
                continue;
            }
            boolean acts = plan.actsIn(dice.step(), placement, y);
            Listener told = acts ? listener : Listener.NONE;
            for (int rule = 0; rule < placement.byRule().size(); rule++) {
                List<StagePlan.Proposal> variants = placement.byRule().get(rule);
                int fitting = matchingVariants(variants, cells, x, y, told);
                int matching = passingConditions(fitting, variants, cells, x, y, dice, told);
                if (fitting != 0
                        && variants.get(0).formulas().conditionChangesByItself()
                        && chanceEntry(rule, cells, x, y, Listener.NONE) != NO_MATCH) {
                    result = WAITS;
                }
                int entry = matching == 0 ? NO_MATCH : chanceEntry(rule, cells, x, y, told);
                if (entry == NO_MATCH) {
                    continue;
                }
                result = WAITS;
                boolean passed =
                        acts && plan.coins.passChance(rule, chanceOf(rule, entry, dice), 1L << x, dice, x, y) != 0;
                told.tossed(rule, entry, passed);
                if (passed) {
                    return variants.get(pickVariant(matching, dice, x, y)).number();
                }
            }
        }
        return result;
    }

    /**
     * Makes one attempt at a cell. Each rule is tried in the coin's orientation. The rules that match lie side by side from 0 on, each
     * with a slice as wide as its chance. The coin's fraction picks the slice in which it falls.
     *
     * @return the number of the proposal, or a negative number if no rule is picked
     */
    public int attempt(CellStore cells, int x, int y, long coin, Dice dice, Listener listener) {
        long rest = AttemptCoins.fraction(coin);
        for (int i = 0; i < plan.proposals.size(); i++) {
            StagePlan.Proposal proposal = plan.proposals.get(i);
            boolean matches = proposal.variant().isUsedIn(AttemptCoins.orientation(coin))
                    && matches(proposal, cells, x, y, listener)
                    && passesCondition(proposal, cells, new Point(x, y), dice, coin, listener);
            int entry = matches ? chanceEntry(proposal.rule(), cells, x, y, listener) : NO_MATCH;
            if (entry != NO_MATCH) {
                rest -= AttemptCoins.slice(chanceOf(proposal.rule(), entry, dice));
                listener.tossed(proposal.rule(), entry, rest < 0);
                if (rest < 0) {
                    return proposal.number();
                }
            }
        }
        return WAITS;
    }

    /** Returns the entry of a rule's chance at a cell. It is {@link #NO_MATCH} if a count fails, or the chance is always 0 there. */
    private int chanceEntry(int number, CellStore cells, int x, int y, Listener listener) {
        PictureRule rule = plan.stage.rules().get(number);
        if (!countsPass(number, rule.counts(), cells, x, y, listener)) {
            return NO_MATCH;
        }
        int entry = rule.chance().entryAt(plan.topology, cells, x, y);
        if (!rule.chance().canHappen(entry)) {
            listener.tossed(number, entry, false);
            return NO_MATCH;
        }
        return entry;
    }

    private double chanceOf(int rule, int entry, Dice dice) {
        return plan.stage.rules().get(rule).chance().inStep(dice.step())[entry];
    }

    /** Returns one bit for each variant whose first picture matches the cells. */
    private int matchingVariants(List<StagePlan.Proposal> variants, CellStore cells, int x, int y, Listener listener) {
        int matching = 0;
        for (int i = 0; i < variants.size(); i++) {
            matching |= matches(variants.get(i), cells, x, y, listener) ? 1 << i : 0;
        }
        return matching;
    }

    private boolean matches(StagePlan.Proposal proposal, CellStore cells, int x, int y, Listener listener) {
        List<Variant.Test> tests = proposal.variant().tests();
        for (int i = 0; i < tests.size(); i++) {
            Variant.Test test = tests.get(i);
            int found = plan.topology.materialAt(cells, x + test.dx(), y + test.dy());
            if (!test.materials().get(found)) {
                listener.failedTest(proposal, test, found);
                return false;
            }
        }
        listener.matched(proposal);
        return countsPass(proposal.rule(), proposal.variant().counts(), cells, x, y, listener);
    }

    /** Of a set of variants, with one bit for each, returns those whose condition is true. */
    private int passingConditions(
            int set, List<StagePlan.Proposal> variants, CellStore cells, int x, int y, Dice dice, Listener listener) {
        int passing = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            passing |= passesCondition(
                            variants.get(Integer.numberOfTrailingZeros(rest)),
                            cells,
                            new Point(x, y),
                            dice,
                            0,
                            listener)
                    ? Integer.lowestOneBit(rest)
                    : 0;
        }
        return passing;
    }

    private boolean passesCondition(
            StagePlan.Proposal proposal, CellStore cells, Point anchor, Dice dice, long coin, Listener listener) {
        boolean passes = true;
        if (proposal.hasCondition()) {
            FormulaInput input = plan.inputFor(proposal, cells, dice, coin);
            float result = BlockEvaluator.resultAt(
                    proposal.formulas().condition().orElseThrow().term(), input, anchor.x(), anchor.y());
            listener.tested(proposal, input, result);
            passes = RuleFormulas.isTrue(result);
        }
        if (passes) {
            listener.qualified(proposal);
        }
        return passes;
    }

    private boolean countsPass(int rule, List<Count> counts, CellStore cells, int x, int y, Listener listener) {
        for (int i = 0; i < counts.size(); i++) {
            Count count = counts.get(i);
            int found = count.of().countAt(plan.topology, cells, x, y);
            listener.counted(rule, count, found);
            if (!count.allowed().get(found)) {
                return false;
            }
        }
        return true;
    }

    private int pickVariant(int matching, Dice dice, int x, int y) {
        if (Integer.bitCount(matching) == 1) {
            return Integer.numberOfTrailingZeros(matching);
        }
        long[] sets = new long[StageCoins.MAX_VARIANTS];
        Arrays.setAll(sets, i -> (matching >> i & 1L) << x);
        plan.coins.keepOneVariant(sets, sets.length, dice, x, y);
        return ArrayUtils.indexOf(sets, 1L << x);
    }

    /**
     * Whether a proposal goes ahead. Its rivals are the other proposals that write one of the same cells. The earlier
     * rule wins, and within one rule a coin decides.
     *
     * @param proposals gives what {@link #propose} has returned for any cell of the world
     */
    public boolean beatsAllRivals(
            StagePlan.Proposal own, int x, int y, IntBinaryOperator proposals, Dice dice, Listener listener) {
        boolean wins = true;
        List<Variant.Write> writes = plan.hasRivals() ? own.variant().writes() : List.of();
        for (int i = 0; i < writes.size(); i++) {
            for (int j = 0; j < plan.writtenOffsets.size(); j++) {
                Point offset = plan.writtenOffsets.get(j);
                int dx = writes.get(i).dx() - offset.x();
                int dy = writes.get(i).dy() - offset.y();
                int number = (dx != 0 || dy != 0) && plan.topology.isCell(x + dx, y + dy)
                        ? proposals.applyAsInt(plan.topology.x(x + dx), plan.topology.y(y + dy))
                        : NO_MATCH;
                if (number >= 0 && plan.proposals.get(number).variant().writesAt(offset.x(), offset.y())) {
                    StagePlan.Proposal rival = plan.proposals.get(number);
                    boolean lost = rival.rule() == own.rule()
                            ? (plan.coins.winAgainst(dx, dy, plan.topology, dice, x, y) & 1) == 0
                            : rival.rule() < own.rule();
                    listener.metRival(dx, dy, rival, lost);
                    wins &= !lost;
                }
            }
        }
        return wins;
    }

    /**
     * Changes the cells to the second picture of a variant. A cell that is written beyond an open edge leaves the world.
     *
     * @param old scratch space for the cells that are overwritten, from {@link #newScratch}
     * @param changed grows to include the positions that are written
     */
    public void apply(
            Variant variant, CellStore cells, int x, int y, int[] old, LedgerChanges ledger, BoundingBox changed) {
        apply(variant, cells, x, y, old, ledger, (atX, atY, cell) -> cells.set(atX, atY, cell));
        for (int i = 0; i < variant.writes().size(); i++) {
            Variant.Write write = variant.writes().get(i);
            if (plan.topology.isCell(x + write.dx(), y + write.dy())) {
                changed.include(x + write.dx(), y + write.dy());
            }
        }
    }

    /** Reads the cells that a variant overwrites, and hands their new content to a target, which must write it. */
    public void apply(Variant variant, CellStore cells, int x, int y, int[] old, LedgerChanges ledger, Target target) {
        Topology topology = plan.topology;
        List<Variant.Write> writes = variant.writes();
        for (int i = 0; i < writes.size(); i++) {
            int atX = x + writes.get(i).dx();
            int atY = y + writes.get(i).dy();
            old[i] = topology.isCell(atX, atY) ? cells.get(topology.x(atX), topology.y(atY)) : Material.EMPTY;
        }
        for (int i = 0; i < writes.size(); i++) {
            Variant.Write write = writes.get(i);
            int atX = x + write.dx();
            int atY = y + write.dy();
            int cell = write.moves() ? old[write.source()] : Cell.fresh(materials.get(write.material()));
            ledger.addReacted(Cell.material(old[i]), -1);
            ledger.addReacted(Cell.material(cell), 1);
            if (topology.isCell(atX, atY)) {
                target.set(topology.x(atX), topology.y(atY), cell);
            } else {
                ledger.addLeftTheWorld(Cell.material(cell));
            }
        }
    }

    public static int[] newScratch() {
        return new int[PictureRule.MAX_SIDE * PictureRule.MAX_SIDE];
    }
}
