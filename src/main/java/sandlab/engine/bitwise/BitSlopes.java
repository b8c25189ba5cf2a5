package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.IdentityHashMap;
import sandlab.grid.Strips;
import sandlab.material.Repose;

/** Answers {@link Neighbourhood#isTooSteep} for 64 cells at once. Each thread has its own. */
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

    /** For an angle over 45°: removes the slides of these grains whose drop is not deep enough. */
    void keepDeepDrops(Repose repose, MaterialMasks notOpen, Span span, long[] grains, long[] left, long[] right) {
        // Each column needs the greatest depth, or one cell less. These are the columns that need the greatest.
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

    /** For an angle under 45°: adds each grain to the side of its nearest drop. A drop beside it is a slide, not a roll. */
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

    /** The four masks are the cells that are not open, in two neighbouring strip columns: in the grain's row, and below it. */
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
