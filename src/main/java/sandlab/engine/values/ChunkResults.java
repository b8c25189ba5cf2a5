package sandlab.engine.values;

import java.util.Arrays;
import java.util.List;
import sandlab.engine.kernel.BlowUps;
import sandlab.formula.Assignment;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.FormulaInput;
import sandlab.grid.BoundingBox;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.ValueGrid;
import sandlab.material.CellValue;
import sandlab.material.Materials;

/** Computes a stage's formulas for one chunk after another, and puts the results into the spare arrays. Each thread has its own. */
final class ChunkResults {
    private final List<Assignment> set;
    private final ValueGrid grid;
    private final BlockEvaluator evaluator;

    // For the results of one formula in a block: 0 for each that a cell can store as it is.
    private float[] suspects = {};
    private float[] zeros = {};

    ChunkResults(List<Assignment> set, Materials materials, ValueGrid grid) {
        this.set = set;
        this.grid = grid;
        evaluator =
                new BlockEvaluator(set.stream().map(one -> one.term(materials)).toList());
    }

    /** {@code changed} has a box for each formula, which grows to include the cells whose numbers differ from the grid. */
    void compute(Rect area, FormulaInput input, BoundingBox[] changed, BlowUps blowUps) {
        evaluator.forEachBlock(input, area, block -> {
            int count = evaluator.index(block.right(), block.bottom() - 1);
            if (suspects.length < count) {
                suspects = new float[count];
                zeros = new float[count];
            }
            for (int i = 0; i < changed.length; i++) {
                float[] results = evaluator.results(i);
                findSuspects(results, suspects, count);
                if (!Arrays.equals(suspects, 0, count, zeros, 0, count)) {
                    flush(results, count);
                    report(set.get(i), results, count, block, blowUps);
                }
                keep(set.get(i).value(), results, block, changed[i]);
            }
        });
    }

    /**
     * Gives 0 for 0 and for an ordinary number, and something else for one that is tiny, infinite or NaN. Adding and subtracting a small
     * number rounds a tiny one away, and leaves an ordinary one as it is.
     */
    private static void findSuspects(float[] numbers, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = numbers[i] - (numbers[i] + 0x1p-100f - 0x1p-100f);
        }
    }

    /** Computes {@link CellValue#flushed} with no branch, so that Java's compiler can use vector instructions. */
    private static void flush(float[] numbers, int count) {
        for (int i = 0; i < count; i++) {
            // The first product is 1 or more for a normal float. For a smaller one, it is at most 1 − 2⁻²³.
            float isNormal = Math.max(0, Math.min(1, (Math.abs(numbers[i]) * 0x1p126f - 1) * 0x1p23f + 1));
            numbers[i] = numbers[i] * isNormal + 0;
        }
    }

    /** A result that is not finite may also lie in the block's margin, where it does no harm. */
    private void report(Assignment assignment, float[] results, int count, Rect block, BlowUps blowUps) {
        for (int i = 0; i < count; i++) {
            suspects[i] = results[i] * 0 + 0;
        }
        if (!Arrays.equals(suspects, 0, count, zeros, 0, count)) {
            new Region(block, block)
                    .first((x, y) -> suspects[evaluator.index(x, y)] != 0)
                    .ifPresent(cell -> blowUps.add(
                            assignment,
                            new Point(
                                    grid.origin().x() + cell.x(), grid.origin().y() + cell.y())));
        }
    }

    private void keep(CellValue value, float[] results, Rect block, BoundingBox changed) {
        float[] old = grid.array(value);
        float[] next = grid.spare(value);
        int width = block.width();
        for (int y = block.y(); y < block.bottom(); y++) {
            System.arraycopy(results, evaluator.index(block.x(), y), next, grid.index(block.x(), y), width);
        }
        // Once the top row and the bottom row span the whole block, the rows between them cannot add anything.
        for (int top = block.y(), bottom = block.bottom() - 1;
                top <= bottom && !changed.encloses(block);
                top++, bottom--) {
            findChanges(old, next, block.x(), top, width, changed);
            findChanges(old, next, block.x(), bottom, width, changed);
        }
    }

    private void findChanges(float[] old, float[] next, int x, int y, int width, BoundingBox changed) {
        int start = grid.index(x, y);
        int first = 0;
        while (first < width && next[start + first] == old[start + first]) {
            first++;
        }
        if (first < width) {
            int last = width - 1;
            while (next[start + last] == old[start + last]) {
                last--;
            }
            changed.include(x + first, y);
            changed.include(x + last, y);
        }
    }
}
