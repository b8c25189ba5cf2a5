package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.IdentityHashMap;
import sandlab.grid.Strips;
import sandlab.material.Repose;

/**
 * Finds where a powder can slide or roll if its heaps do not stand at 45°. It answers {@link Neighbourhood#isTooSteep}
 * for 64 cells at once. A <em>drop</em> is a place beside or ahead of a grain where the grain could go down. Each
 * thread has its own instance.
 */
final class BitSlopes {
    /** For each angle under 45° and each distance, the rows in which a grain looks that far. */
    private final IdentityHashMap<Repose, long[][]> lookingRows = new IdentityHashMap<>();

    private final BitPlanes cells;

    // The grains whose way to that side is still open, and the grains that see a drop at the current distance.
    private final long[] looksLeft;
    private final long[] looksRight;
    private final long[] dropOnLeft;
    private final long[] dropOnRight;

    BitSlopes(BitPlanes cells) {
        this.cells = cells;
        looksLeft = cells.newMask();
        looksRight = cells.newMask();
        dropOnLeft = cells.newMask();
        dropOnRight = cells.newMask();
    }

    /**
     * Removes the slides whose drop is not deep enough, for a powder whose angle is over 45°. For example, at 63° a
     * grain slides only if the drop beside it is at least two cells deep.
     */
    void keepDeepDrops(Repose repose, MaterialMasks notOpen, Span span, long[] grains, long[] left, long[] right) {
        // The depth that a grain needs depends on its x: it is the greatest depth, or one cell less. deepOnLeft and
        // deepOnRight get the cells of the strip that need the greatest.
        int greatest = repose.reach();
        long deepOnLeft = 0;
        long deepOnRight = 0;
        for (int bit = 0; bit < Strips.LENGTH; bit++) {
            deepOnLeft |= repose.dropNeeded(span.x() + bit, -1) == greatest ? 1L << bit : 0;
            deepOnRight |= repose.dropNeeded(span.x() + bit, 1) == greatest ? 1L << bit : 0;
        }
        for (int depth = 2; depth <= greatest; depth++) {
            long needsLeft = depth == greatest ? deepOnLeft : -1L;
            long needsRight = depth == greatest ? deepOnRight : -1L;
            for (int i = span.from; i < span.until; i++) {
                left[i] &= ~(grains[i] & needsLeft & Span.left(notOpen.west[i + depth], notOpen.own[i + depth]));
                right[i] &= ~(grains[i] & needsRight & Span.right(notOpen.own[i + depth], notOpen.east[i + depth]));
            }
        }
    }

    /**
     * Finds the grains that can roll, for a powder whose angle is under 45°. A grain looks along its row for the
     * nearest drop, and is added to the mask of that side. The search starts two cells away, because a drop right
     * beside the grain is a slide.
     *
     * <pre>
     *   g . . .      The grain g sees a drop three cells to its right.
     *   s s s .      If it looks that far, it can roll to the right.
     * </pre>
     */
    void addRolls(
            Repose repose,
            MaterialMasks notOpen,
            MaterialMasks notOpenBelow,
            Span span,
            long[] grains,
            long[] left,
            long[] right) {
        long[][] rows = lookingRows.get(repose);
        if (rows == null) {
            rows = findLookingRows(repose);
            lookingRows.put(repose, rows);
        }
        startLooking(grains, notOpen.west, notOpen.own, notOpen.east, span);
        for (int distance = 2; distance < rows.length; distance++) {
            lookFurther(
                    looksLeft,
                    -distance,
                    notOpen.west,
                    notOpen.own,
                    notOpenBelow.west,
                    notOpenBelow.own,
                    span,
                    dropOnLeft);
            lookFurther(
                    looksRight,
                    distance,
                    notOpen.own,
                    notOpen.east,
                    notOpenBelow.own,
                    notOpenBelow.east,
                    span,
                    dropOnRight);
            addFirstDrops(rows[distance], span, left, right);
        }
    }

    private long[][] findLookingRows(Repose repose) {
        long[][] rows = new long[repose.reach() + 1][];
        Arrays.setAll(rows, distance -> {
            long[] mask = cells.newMask();
            Arrays.setAll(mask, row -> repose.lookAhead(Span.y(row)) >= distance ? -1L : 0);
            return mask;
        });
        return rows;
    }

    private void startLooking(long[] grains, long[] west, long[] own, long[] east, Span span) {
        for (int i = span.from; i < span.until; i++) {
            looksLeft[i] = grains[i] & ~Span.left(west[i], own[i]);
            looksRight[i] = grains[i] & ~Span.right(own[i], east[i]);
        }
    }

    /**
     * Lets the grains look at the cell that is {@code dx} away. A grain leaves {@code looks} if that cell is not open.
     * Otherwise it is put into {@code drops} if the cell below that one is open too. The four other masks hold the
     * cells that are not open, in two neighbouring strip columns: in the grain's row, and in the row below.
     */
    private static void lookFurther(
            long[] looks,
            int dx,
            long[] left,
            long[] right,
            long[] leftBelow,
            long[] rightBelow,
            Span span,
            long[] drops) {
        for (int i = span.from; i < span.until; i++) {
            long goesOn = looks[i] & ~Span.between(left[i], right[i], dx);
            looks[i] = goesOn;
            drops[i] = goesOn & ~Span.between(leftBelow[i], rightBelow[i], dx);
        }
    }

    private void addFirstDrops(long[] looksThisFar, Span span, long[] left, long[] right) {
        for (int i = span.from; i < span.until; i++) {
            long stillLooks = looksThisFar[i] & ~(left[i] | right[i]);
            left[i] |= dropOnLeft[i] & stillLooks;
            right[i] |= dropOnRight[i] & stillLooks;
        }
    }
}
