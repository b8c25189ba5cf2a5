package sandlab.engine.bitwise;

import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.kernel.StageTally;
import sandlab.grid.Cell;
import sandlab.grid.Strips;
import sandlab.material.Materials;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Writes the result of a stage's rule into the planes, at 64 anchors at once. An <em>anchor</em> is a cell at which the
 * rule is applied, and a <em>write</em> is one cell that the rule sets. The writer also counts the cells that the rule
 * makes and uses up, for the ledger. Each thread has its own writer.
 */
final class BitStageWriter {
    private static final int MAX_WRITES = PictureRule.MAX_SIDE * PictureRule.MAX_SIDE;
    private static final int UNKNOWN = -1;

    private final BitPlanes cells;
    private final Materials materials;
    private final StageTally tally;

    /**
     * For each proposal and each of its writes, the material that is overwritten. It is {@link #UNKNOWN} unless the
     * picture allows only one material there.
     */
    private final int[][] oldMaterials;

    /**
     * For each write, the bits that the current plane had at the written cells. Each bit is moved to the place of its
     * anchor.
     */
    private final long[][] oldBits = new long[MAX_WRITES][];

    private final long[][] copies = new long[MAX_WRITES][];
    private final long[] scratch;
    private final Span targets = new Span();

    BitStageWriter(BitPlanes cells, StageEvaluator evaluator, StageTally tally) {
        this.cells = cells;
        this.tally = tally;
        materials = evaluator.materials();
        oldMaterials = evaluator.plan().proposals.stream()
                .map(StagePlan.Proposal::variant)
                .map(variant -> variant.writes().stream()
                        .mapToInt(write -> variant.oldMaterialOf(write).orElse(UNKNOWN))
                        .toArray())
                .toArray(int[][]::new);
        int mostWrites =
                Stream.of(oldMaterials).mapToInt(writes -> writes.length).max().orElse(0);
        for (int i = 0; i < mostWrites; i++) {
            copies[i] = cells.newMask();
        }
        scratch = cells.newMask();
    }

    /** Applies a proposal at each anchor in {@code winners}. All the cells that it writes must be inside the world. */
    void write(StagePlan.Proposal proposal, long[] winners, Span rows) {
        List<Variant.Write> writes = proposal.variant().writes();
        int[] old = oldMaterials[proposal.number()];
        int count = rows.count(winners);
        tally.firings[proposal.rule()] += count;
        // A stage can put any material anywhere near its anchors.
        for (int dx = -1; count > 0 && dx <= 1; dx++) {
            cells.presence().add(rows.column + dx, Presence.ANY);
        }
        int changingPlanes = 0;
        for (int i = 0; count > 0 && i < writes.size(); i++) {
            book(proposal.variant(), i, old[i], count, winners, rows);
            Variant.Write write = writes.get(i);
            int made = write.moves() ? old[write.source()] : write.material();
            changingPlanes |= old[i] == UNKNOWN || made == UNKNOWN
                    ? -1
                    : cells.code().planesThatMayDiffer(materials.get(old[i]), materials.get(made));
        }
        for (int plane = 0; plane < cells.planeCount(); plane++) {
            if ((changingPlanes >> plane & 1) == 1) {
                writePlane(writes, old, plane, winners, rows);
            }
        }
    }

    /** Counts the cells that one write makes and uses up. A cell that moves to exactly one place changes no count. */
    private void book(Variant variant, int number, int oldMaterial, int count, long[] winners, Span rows) {
        Variant.Write write = variant.writes().get(number);
        if (!write.moves()) {
            tally.ledger.addReacted(write.material(), count);
        }
        int gained = variant.gainOf(number);
        if (oldMaterial != UNKNOWN) {
            tally.ledger.addReacted(oldMaterial, gained * count);
            return;
        }
        for (int row = rows.from; gained != 0 && row < rows.until; row++) {
            bookOldCells(write, rows.column, row, winners[row], gained);
        }
    }

    /**
     * Counts the cells that a write overwrites in one row. Each round of the loop reads the material of the first cell
     * that is left, and counts all cells of that material at once.
     */
    private void bookOldCells(Variant.Write write, int column, int row, long anchors, int gained) {
        int left = write.dx() < 0 ? column - 1 : column;
        for (long rest = anchors; rest != 0; ) {
            int first = Strips.first(rest);
            int rank = 0;
            long same = rest;
            for (int plane = 0; plane < cells.rankPlanes(); plane++) {
                long bits = cells.planesOf(left)[plane][row + write.dy()];
                if (write.dx() != 0) {
                    bits = Span.between(bits, cells.planesOf(left + 1)[plane][row + write.dy()], write.dx());
                }
                rank |= Strips.bit(bits, first) << plane;
                same &= Strips.bit(bits, first) == 1 ? bits : ~bits;
            }
            tally.ledger.addReacted(cells.ranks().idOf(rank), gained * Long.bitCount(same));
            rest &= ~same;
        }
    }

    private void writePlane(List<Variant.Write> writes, int[] old, int plane, long[] winners, Span rows) {
        for (int i = 0; i < writes.size(); i++) {
            boolean isKnown = old[i] != UNKNOWN && plane < cells.rankPlanes();
            oldBits[i] = isKnown ? freshBits(old[i], plane) : read(plane, writes.get(i), rows, copies[i]);
        }
        for (int i = 0; i < writes.size(); i++) {
            Variant.Write write = writes.get(i);
            long[] newBits = write.moves() ? oldBits[write.source()] : freshBits(write.material(), plane);
            if (newBits != oldBits[i]) {
                boolean flipsAll = isConstant(newBits) && isConstant(oldBits[i]);
                flip(plane, write, flipsAll ? winners : findFlips(oldBits[i], newBits, winners, rows), rows);
            }
        }
    }

    private static boolean isConstant(long[] mask) {
        return mask == Span.NONE || mask == Span.ALL;
    }

    private long[] read(int plane, Variant.Write write, Span rows, long[] into) {
        int left = write.dx() < 0 ? rows.column - 1 : rows.column;
        rows.shift(cells.planesOf(left)[plane], write.dy(), into);
        return write.dx() == 0
                ? into
                : rows.between(
                        into, rows.shift(cells.planesOf(left + 1)[plane], write.dy(), scratch), write.dx(), into);
    }

    /** Returns the bit that a new cell of a material has in one plane, as {@link Span#ALL} or {@link Span#NONE}. */
    private long[] freshBits(int material, int plane) {
        return (cells.code().encode(Cell.fresh(materials.get(material))) >> plane & 1) == 1 ? Span.ALL : Span.NONE;
    }

    private long[] findFlips(long[] oldBits, long[] newBits, long[] winners, Span rows) {
        for (int i = rows.from; i < rows.until; i++) {
            scratch[i] = (oldBits[i] ^ newBits[i]) & winners[i];
        }
        return scratch;
    }

    /**
     * Flips the bits of one plane at the cells that a write sets. {@code atAnchors} marks the anchors of those cells.
     */
    private void flip(int plane, Variant.Write write, long[] atAnchors, Span rows) {
        long[] flips = targets.set(rows, write.dy(), 0).shifted(atAnchors, -write.dy(), scratch);
        int dx = write.dx();
        int left = dx < 0 ? rows.column - 1 : rows.column;
        long[] inLeft = cells.planesOf(left)[plane];
        for (int i = targets.from; i < targets.until; i++) {
            inLeft[i] ^= flips[i] << dx;
        }
        long[] inRight = cells.planesOf(left + 1)[plane];
        for (int i = dx == 0 ? targets.until : targets.from; i < targets.until; i++) {
            inRight[i] ^= flips[i] >>> -dx;
        }
    }
}
