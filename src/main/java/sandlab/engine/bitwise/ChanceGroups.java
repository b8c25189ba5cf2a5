package sandlab.engine.bitwise;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sandlab.rule.stage.Neighbours;
import sandlab.rule.stage.RuleChance;

/**
 * Divides the cells at which a stage's rule matches into groups that have the same chance, so that one mask serves a
 * whole group. Each thread has its own instance.
 *
 * <p>A chance can depend on counts of neighbours, which are called its <em>inputs</em>. For example, a tree may catch
 * fire with a chance of 0.1 for each burning neighbour. The trees with one burning neighbour then form one group, those
 * with two form another, and so on.
 */
final class ChanceGroups {
    @FunctionalInterface
    interface Action {
        /**
         * Receives one group: a chance, and the cells that have it. It is not called for a chance that is 0 in every
         * step. It must not change the mask.
         */
        void at(double chance, long[] cells);
    }

    private final MaterialSelections selections;

    /** For each input of a chance, the cells that have the counts that were chosen so far. */
    private final long[][] narrowed = new long[RuleChance.MAX_INPUTS][];

    /**
     * The sets of counts that have been needed so far. The index describes the set: its bit n is 1 if the count n is a
     * member, and one more 1 bit stands just above the greatest possible count.
     */
    private final @Nullable NumberSet[] sets = new NumberSet[4 << Neighbours.EIGHT.size()];

    private final Span filled = new Span();

    ChanceGroups(BitPlanes cells, MaterialSelections selections) {
        this.selections = selections;
        Arrays.setAll(narrowed, input -> cells.newMask());
    }

    /** Divides some cells into groups by their chance in this step, and passes each group to an action. */
    void forEach(RuleChance chance, int step, long[] cells, Span rows, Action action) {
        double[] chances = chance.inStep(step);
        if (chances.length > 1) {
            divide(chance, chances, 0, 0, cells, rows, action);
        } else if (chance.canHappen(0)) {
            action.at(chances[0], cells);
        }
    }

    /**
     * Divides some cells by the count of one input, and then each part by the later inputs. The counts of all inputs
     * together give an index into {@code chances}. {@code entry} is what the earlier inputs add to that index.
     */
    private void divide(
            RuleChance chance, double[] chances, int input, int entry, long[] cells, Span rows, Action action) {
        Neighbours neighbours = chance.inputs().get(input).neighbours();
        boolean isLast = input == chance.inputs().size() - 1;
        int weight = chance.weightOf(input);
        int end = 2 << neighbours.size();
        for (int left = end - 1; left != 0; ) {
            int own = entry + weight * Integer.numberOfTrailingZeros(left);
            int group = Integer.lowestOneBit(left);
            for (int count = 0; isLast && count <= neighbours.size(); count++) {
                int other = entry + weight * count;
                group |= chances[other] == chances[own] && chance.canHappen(other) == chance.canHappen(own)
                        ? 1 << count
                        : 0;
            }
            left ^= group;
            if (!isLast || chance.canHappen(own)) {
                long[] found =
                        rows.and(cells, selections.withCount(neighbours, setOf(end | group), rows), narrowed[input]);
                if (!filled.set(rows, 0, 0).trim(found)) {
                    continue;
                }
                if (isLast) {
                    action.at(chances[own], found);
                } else {
                    divide(chance, chances, input + 1, own, found, rows, action);
                }
            }
        }
    }

    private NumberSet setOf(int counts) {
        NumberSet set = sets[counts];
        if (set == null) {
            set = new NumberSet(
                    Integer.SIZE - 1 - Integer.numberOfLeadingZeros(counts),
                    count -> true,
                    count -> (counts >> count & 1) == 1);
            sets[counts] = set;
        }
        return set;
    }
}
