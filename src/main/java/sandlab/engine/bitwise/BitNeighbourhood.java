package sandlab.engine.bitwise;

import java.util.List;
import sandlab.material.Repose;

/**
 * Answers the questions of {@link Neighbourhood}, such as "is the cell below open?", for all the cells of a span. Each
 * answer is a mask, which holds only cells of materials that can move. For a gas, "below" means the row above. Each
 * thread has its own instance.
 */
final class BitNeighbourhood {
    /** The rows that have cells that can move. The masks are valid only in these rows. */
    final Span rows = new Span();

    /** The cells that have an open cell below them, and so have room to fall. */
    final long[] openBelow;

    /**
     * The cells that have no room to fall, but have an open cell below on their left. For a powder whose angle is over
     * 45°, the drop there must also be deep enough.
     */
    final long[] slopeOnLeft;

    /**
     * The cells that have no room to fall, but have an open cell below on their right. For a powder whose angle is over
     * 45°, the drop there must also be deep enough.
     */
    final long[] slopeOnRight;

    /**
     * The cells that have no room to fall, but have a way to the left. A fluid needs an open cell beside it, and a
     * powder needs a drop that it can roll to.
     */
    final long[] wayOnLeft;

    /**
     * The cells that have no room to fall, but have a way to the right. A fluid needs an open cell beside it, and a
     * powder needs a drop that it can roll to.
     */
    final long[] wayOnRight;

    /** The {@link Trait}s of the groups that {@link #look} has found in the span. */
    private int traits;

    private final MaterialMasks members;
    private final MaterialMasks notOpen;
    private final MaterialMasks notOpenBelow;
    private final BitSlopes slopes;

    /** The rows that hold cells of the current {@link Movers.Group}. */
    private final Span span = new Span();

    private final Span around = new Span();

    /** The cells of the current group that have nothing open below them. */
    private final long[] lands;

    private final long[] pressed;
    private final long[] scratch;

    BitNeighbourhood(BitPlanes cells) {
        openBelow = cells.newMask();
        slopeOnLeft = cells.newMask();
        slopeOnRight = cells.newMask();
        wayOnLeft = cells.newMask();
        wayOnRight = cells.newMask();
        lands = cells.newMask();
        pressed = cells.newMask();
        scratch = cells.newMask();
        members = new MaterialMasks(cells);
        notOpen = new MaterialMasks(cells);
        notOpenBelow = new MaterialMasks(cells);
        slopes = new BitSlopes(cells);
    }

    /**
     * Computes the answers for the cells of a span, one group of materials after another. Returns whether the span has
     * any cell of a material that can move.
     */
    boolean look(Span awake, List<Movers.Group> groups) {
        rows.setEmpty(awake);
        traits = 0;
        for (int i = 0; i < groups.size(); i++) {
            Movers.Group group = groups.get(i);
            if (span.set(awake, 0, 0).trim(members.selectInWorld(group.members(), awake))) {
                lookFrom(group, members.own, awake);
                rows.include(span);
                traits |= group.traits();
            }
        }
        return !rows.isEmpty();
    }

    boolean has(Trait trait) {
        return trait.isIn(traits);
    }

    private void lookFrom(Movers.Group group, long[] cells, Span awake) {
        Repose repose = group.repose();
        notOpen.selectAround(group.notOpen(), around.set(span, 0, repose.isSteep() ? repose.reach() : 1));
        notOpenBelow.shift(notOpen, group.down(), span);
        long kept = startAdding(!rows.isEmpty(), awake, openBelow, slopeOnLeft, slopeOnRight);
        addOpenBelow(cells, notOpenBelow.own, kept);
        addOpenOnLeft(notOpenBelow.west, notOpenBelow.own, slopeOnLeft, kept);
        addOpenOnRight(notOpenBelow.own, notOpenBelow.east, slopeOnRight, kept);
        if (group.kind().isFluid()) {
            kept = startAdding(has(Trait.GOES_SIDEWAYS), awake, wayOnLeft, wayOnRight, wayOnRight);
            addOpenOnLeft(notOpen.west, notOpen.own, wayOnLeft, kept);
            addOpenOnRight(notOpen.own, notOpen.east, wayOnRight, kept);
        } else if (repose.isSteep()) {
            slopes.keepDeepDrops(repose, notOpen, span, lands, slopeOnLeft, slopeOnRight);
        } else if (repose.isShallow()) {
            if (!has(Trait.GOES_SIDEWAYS)) {
                awake.clear(wayOnLeft);
                awake.clear(wayOnRight);
            }
            slopes.addRolls(repose, notOpen, notOpenBelow, span, lands, wayOnLeft, wayOnRight);
        }
    }

    /**
     * Prepares three masks for the cells of one more group, and returns which of their old bits to keep. The first
     * group keeps none (0), because the old bits belong to an earlier span. Later groups keep all (-1). So only the
     * rows outside the first group need to be cleared.
     */
    private long startAdding(boolean hasStarted, Span awake, long[] first, long[] second, long[] third) {
        if (!hasStarted) {
            awake.clearOutside(span, first);
            awake.clearOutside(span, second);
            awake.clearOutside(span, third);
        }
        return hasStarted ? -1L : 0;
    }

    private void addOpenBelow(long[] cells, long[] below, long kept) {
        for (int i = span.from; i < span.until; i++) {
            long landing = cells[i] & below[i];
            openBelow[i] = (openBelow[i] & kept) | (cells[i] ^ landing);
            lands[i] = landing;
        }
    }

    private void addOpenOnLeft(long[] west, long[] own, long[] to, long kept) {
        for (int i = span.from; i < span.until; i++) {
            to[i] = (to[i] & kept) | (lands[i] & ~Span.left(west[i], own[i]));
        }
    }

    private void addOpenOnRight(long[] own, long[] east, long[] to, long kept) {
        for (int i = span.from; i < span.until; i++) {
            to[i] = (to[i] & kept) | (lands[i] & ~Span.right(own[i], east[i]));
        }
    }

    /**
     * Returns which fluids in some rows are pressed: the liquids with liquid above them, and the gases with gas below
     * them. See {@link Neighbourhood#isPressed}. The next call overwrites the result.
     */
    long[] pressed(Span some, Movers movers, long[] gases) {
        around.set(some, 0, 1);
        if (!has(Trait.LIQUID)) {
            return some.shift(members.selectOwn(movers.pressOnGases, around), 1, pressed);
        }
        some.shift(members.selectOwn(movers.pressOnLiquids, around), -1, pressed);
        if (has(Trait.GAS)) {
            some.replace(pressed, gases, some.shift(members.selectOwn(movers.pressOnGases, around), 1, scratch));
        }
        return pressed;
    }
}
