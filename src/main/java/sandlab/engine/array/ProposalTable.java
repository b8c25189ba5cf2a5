package sandlab.engine.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import sandlab.grid.CellArrays;
import sandlab.material.Material;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.Neighbours;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Tests a cell against up to 64 proposals of a stage at once. A set of these proposals is a long, with one bit for each. Each thread has its own tables.
 *
 * <p>For each place in the pictures, a table says which proposals accept each material there. Another table says which accept each number
 * of neighbours. A cell matches the proposals that all the tables accept. For Life, with the rules "birth", "loneliness" and "crowding":
 *
 * <pre>
 *   the cell is alive             loneliness, crowding
 *   it has 5 live neighbours                  crowding
 *   so it matches                             crowding
 * </pre>
 */
final class ProposalTable {
    /** The proposals that accept each material at one place. {@code askers} are those that test this place. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record PlaceTest(int offset, long askers, long[] byMaterial) {}

    /** The proposals that accept each {@linkplain MarkedColumns window} of neighbours. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record CountTest(MarkedColumns columns, long askers, long[] byWindow) {}

    /** Where the variants of one rule are: {@code firstBit} in this table, and {@code firstProposal} in the stage's plan. */
    record RuleBits(
            int number, int variants, int firstBit, int firstProposal, RuleChance chance, boolean hasDrawnCounts) {}

    private static final int MATERIALS = Material.WALL + 1;

    final StagePlan.Placement placement;

    /** The proposals, in the order of their bits. The variants of a rule are always in one table. */
    private final List<StagePlan.Proposal> proposals;

    private final RuleBits[] rulesByBit;

    private final CellArrays cells;
    private final long all;
    private final PlaceTest[] places;
    private final CountTest[] counts;

    private ProposalTable(
            CellArrays cells, Stage stage, StagePlan.Placement placement, List<StagePlan.Proposal> proposals) {
        this.cells = cells;
        this.placement = placement;
        this.proposals = List.copyOf(proposals);
        all = -1L >>> -proposals.size();
        rulesByBit = proposals.stream()
                .map(proposal -> {
                    List<StagePlan.Proposal> variants = placement.byRule().get(proposal.rule());
                    int first = variants.get(0).number();
                    return new RuleBits(
                            proposal.rule(),
                            variants.size(),
                            first - proposals.get(0).number(),
                            first,
                            stage.rules().get(proposal.rule()).chance(),
                            !proposal.variant().counts().isEmpty());
                })
                .toArray(RuleBits[]::new);
        Function<StagePlan.Proposal, List<Count>> countsOf =
                proposal -> stage.rules().get(proposal.rule()).counts();
        // The anchor comes first, because it usually rules out the most.
        places = IntStream.concat(
                        IntStream.of(0),
                        proposals.stream()
                                .flatMap(proposal -> proposal.variant().tests().stream())
                                .mapToInt(this::offsetOf))
                .distinct()
                .mapToObj(this::placeTest)
                .toArray(PlaceTest[]::new);
        Map<Neighbours, CountTest> byQuestion = new LinkedHashMap<>();
        proposals.forEach(proposal -> countsOf.apply(proposal)
                .forEach(count -> byQuestion.computeIfAbsent(count.of(), unseen -> countTest(count, countsOf))));
        counts = byQuestion.values().toArray(CountTest[]::new);
    }

    /** Divides the proposals of a stage among as few tables as possible, and keeps their order. */
    static List<ProposalTable> allOf(StagePlan plan, CellArrays cells) {
        List<ProposalTable> tables = new ArrayList<>();
        for (StagePlan.Placement placement : plan.placements) {
            List<StagePlan.Proposal> some = new ArrayList<>();
            for (List<StagePlan.Proposal> variants : placement.byRule()) {
                if (some.size() + variants.size() > Long.SIZE) {
                    tables.add(new ProposalTable(cells, plan.stage, placement, some));
                    some.clear();
                }
                some.addAll(variants);
            }
            if (!some.isEmpty()) {
                tables.add(new ProposalTable(cells, plan.stage, placement, some));
            }
        }
        return tables;
    }

    RuleBits ruleOf(int bit) {
        return rulesByBit[bit];
    }

    private int offsetOf(Variant.Test test) {
        return cells.offset(test.dx(), test.dy());
    }

    private PlaceTest placeTest(int offset) {
        long[] byMaterial = new long[MATERIALS];
        Arrays.fill(byMaterial, all);
        long askers = 0;
        for (int bit = 0; bit < proposals.size(); bit++) {
            for (Variant.Test test : proposals.get(bit).variant().tests()) {
                if (offsetOf(test) == offset) {
                    askers |= keepOnly(test.materials(), bit, byMaterial);
                }
            }
        }
        return new PlaceTest(offset, askers, byMaterial);
    }

    private CountTest countTest(Count question, Function<StagePlan.Proposal, List<Count>> countsOf) {

        long[] byCount = new long[question.of().size() + 1];
        Arrays.fill(byCount, all);
        long askers = 0;
        for (int bit = 0; bit < proposals.size(); bit++) {
            for (Count count : countsOf.apply(proposals.get(bit))) {
                if (count.of().equals(question.of())) {
                    askers |= keepOnly(count.allowed(), bit, byCount);
                }
            }
        }
        long[] byWindow = new long[MarkedColumns.WINDOWS];
        Arrays.setAll(
                byWindow,
                window -> byCount[MarkedColumns.count(window, question.of().size())]);
        return new CountTest(new MarkedColumns(cells, question.of().materials()), askers, byWindow);
    }

    /** Takes a proposal out of the entries that it does not accept. Returns the set that holds only this proposal. */
    private static long keepOnly(BitSet accepted, int bit, long[] table) {
        for (int entry = 0; entry < table.length; entry++) {
            table[entry] &= accepted.get(entry) ? -1L : ~(1L << bit);
        }
        return 1L << bit;
    }

    /**
     * Finds the proposals that match at each of some cells in a row, and returns those that match at any of them.
     *
     * @param first the index of the first cell
     */
    long match(int first, int length, long[] matches) {
        long any = all;
        for (int i = 0; i < places.length && any != 0; i += 2) {
            PlaceTest other = places[Math.min(i + 1, places.length - 1)];
            if (places.length == 1) {
                any = matchAnchors(other.byMaterial, first, length, matches);
            } else if (i == 0 || (any & (places[i].askers | other.askers)) != 0) {
                any = matchTwo(places[i], other, i == 0 ? -1L : 0, first, length, matches);
            }
        }
        for (CountTest count : counts) {
            if ((any & count.askers) != 0) {
                any = count.columns.match(count.byWindow, first, length, matches);
            }
        }
        return any;
    }

    /** Must be called when cells may have changed. */
    void forget() {
        for (CountTest count : counts) {
            count.columns.forget();
        }
    }

    private long matchAnchors(long[] byMaterial, int first, int length, long[] matches) {
        long any = 0;
        for (int i = 0; i < length; i++) {
            matches[i] = accepted(byMaterial, first + i);
            any |= matches[i];
        }
        return any;
    }

    /** Starting a loop is slow in a narrow chunk, so one loop tests two places. The old matches do not count if {@code isFirst} has all bits. */
    private long matchTwo(PlaceTest one, PlaceTest other, long isFirst, int first, int length, long[] matches) {
        long any = 0;
        for (int i = 0; i < length; i++) {
            matches[i] = (matches[i] | isFirst)
                    & accepted(one.byMaterial, first + one.offset + i)
                    & accepted(other.byMaterial, first + other.offset + i);
            any |= matches[i];
        }
        return any;
    }

    private long accepted(long[] byMaterial, int index) {
        return byMaterial[cells.state(index) & (byMaterial.length - 1)];
    }
}
