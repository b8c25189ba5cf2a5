package sandlab.engine.array;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.LedgerChanges;
import sandlab.grid.Strips;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/** A proposal of a stage, with its positions as differences between indices of {@link CellArrays}. They hold only away from the edges. */
final class ArrayProposal {
    private static final int UNKNOWN = -1;

    /**
     * One write of the proposal. {@code source} and {@code gain} are as in {@link Variant}.
     *
     * @param newCell the cell that is made, if none moves here
     * @param oldMaterial the material that is overwritten, or {@link #UNKNOWN} if the picture allows several
     */
    private record Write(int offset, int source, int newCell, int oldMaterial, int gain) {}

    private final CellArrays cells;
    private final Write[] writes;
    private final boolean anyCellMoves;

    // Each offset at which a rival can have its anchor, and the numbers of the proposals that are rivals there.
    private final int[] rivalOffsets;
    private final BitSet[] rivals;

    ArrayProposal(StagePlan.Proposal proposal, StageEvaluator evaluator, CellArrays cells) {
        this.cells = cells;
        Variant variant = proposal.variant();
        writes = new Write[variant.writes().size()];
        Arrays.setAll(writes, number -> {
            Variant.Write write = variant.writes().get(number);
            int newCell = write.moves() ? 0 : Cell.fresh(evaluator.materials().get(write.material()));
            return new Write(
                    cells.offset(write.dx(), write.dy()),
                    write.source(),
                    newCell,
                    variant.oldMaterialOf(write).orElse(UNKNOWN),
                    variant.gainOf(number));
        });
        anyCellMoves = variant.writes().stream().anyMatch(Variant.Write::moves);
        Map<Integer, BitSet> byOffset = new TreeMap<>();
        for (StagePlan.Rival rival : evaluator.plan().rivalsOf(proposal)) {
            byOffset.computeIfAbsent(cells.offset(rival.dx(), rival.dy()), unseen -> new BitSet())
                    .set(rival.proposal().number());
        }
        rivalOffsets = byOffset.keySet().stream().mapToInt(Integer::intValue).toArray();
        rivals = byOffset.values().toArray(BitSet[]::new);
    }

    /**
     * Returns the anchors of a set that have a rival who may beat them.
     *
     * @param origin the index at which the set's strip starts
     * @param proposalByCell the number of each cell's proposal plus one, or 0
     */
    long withRivals(int origin, long anchors, char[] proposalByCell) {
        long found = 0;
        for (int i = 0; i < rivalOffsets.length; i++) {
            for (long rest = anchors; rest != 0; rest &= rest - 1) {
                int other = proposalByCell[origin + Strips.first(rest) + rivalOffsets[i]];
                found |= other != 0 && rivals[i].get(other - 1) ? Long.lowestOneBit(rest) : 0;
            }
        }
        return found;
    }

    /** Computes {@link StageEvaluator#apply} at each anchor of a set. {@code old} is scratch space. */
    void apply(int origin, long anchors, int[] old, LedgerChanges ledger) {
        for (Write write : writes) {
            book(write, origin + write.offset, anchors, ledger);
        }
        if (anyCellMoves) {
            move(origin, anchors, old);
            return;
        }
        for (Write write : writes) {
            for (long rest = anchors; rest != 0; rest &= rest - 1) {
                cells.set(origin + write.offset + Strips.first(rest), write.newCell);
            }
        }
    }

    private void book(Write write, int origin, long set, LedgerChanges ledger) {
        if (write.source == Variant.Write.NO_SOURCE) {
            ledger.addReacted(Cell.material(write.newCell), Long.bitCount(set));
        }
        if (write.oldMaterial != UNKNOWN) {
            ledger.addReacted(write.oldMaterial, write.gain * Long.bitCount(set));
            return;
        }
        for (long rest = write.gain == 0 ? 0 : set; rest != 0; rest &= rest - 1) {
            ledger.addReacted(cells.material(origin + Strips.first(rest)), write.gain);
        }
    }

    private void move(int origin, long anchors, int[] old) {
        for (long rest = anchors; rest != 0; rest &= rest - 1) {
            int anchor = origin + Strips.first(rest);
            for (int i = 0; i < writes.length; i++) {
                old[i] = cells.get(anchor + writes[i].offset);
            }
            for (Write write : writes) {
                cells.set(
                        anchor + write.offset,
                        write.source == Variant.Write.NO_SOURCE ? write.newCell : old[write.source]);
            }
        }
    }
}
