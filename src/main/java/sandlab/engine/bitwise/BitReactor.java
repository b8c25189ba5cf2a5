package sandlab.engine.bitwise;

import sandlab.engine.kernel.ProposalList;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.material.Reaction;
import sandlab.rule.ReactionRule;

/**
 * Counts lifetimes down, 64 at a time, and finds the cells that can react or are about to decay. Only those cells are
 * passed to {@link ReactionRule}, one by one. Each thread has its own reactor.
 */
final class BitReactor {
    private final BitPlanes cells;
    private final MaterialMasks itself;
    private final MaterialMasks met;
    private final Span other = new Span();
    private final long[] candidates;
    private final long[] aboveOne;
    private final long[] scratch;

    BitReactor(BitPlanes cells) {
        this.cells = cells;
        itself = new MaterialMasks(cells);
        met = new MaterialMasks(cells);
        candidates = cells.newMask();
        aboveOne = cells.newMask();
        scratch = cells.newMask();
    }

    /** Finds the reactions in a span, and grows {@code meeting} to include the cells that could react. */
    void examine(ReactionRule rule, Span span, Dice dice, ProposalList proposals, BoundingBox meeting) {
        if (rule.hasLifetimes()) {
            findLifetimesAboveOne(span);
            span.andNot(lifetimeBit(0, span), aboveOne, candidates);
        } else {
            span.fill(candidates, 0);
        }
        for (int i = 0; i < rule.possible().size(); i++) {
            findMeetings(rule.possible().get(i), span);
        }
        long inWorld = cells.inWorld(span);
        for (int row = span.from; row < span.until; row++) {
            for (long rest = candidates[row] & inWorld; rest != 0; rest &= rest - 1) {
                int x = span.x() + Strips.first(rest);
                if (rule.examine(cells, x, Span.y(row), dice, proposals)) {
                    meeting.include(x, Span.y(row));
                }
            }
        }
    }

    /** Call after {@link #examine}. Subtracts 1 from lifetimes above 1, and adds cells with a lifetime to the box. */
    void countDown(Span span, BoundingBox decaying, boolean changesCells) {
        other.set(span, 0, 0).includeIn(span.or(aboveOne, lifetimeBit(0, span), scratch), decaying);
        long[] borrow = aboveOne;
        for (int bit = 0; changesCells && bit < cells.lifetimePlanes(); bit++) {
            long[] bits = lifetimeBit(bit, span);
            other.and(borrow, other.xor(bits, borrow, bits), borrow);
        }
    }

    /** Finds the cells whose lifetime is above 1. A cell whose lifetime is exactly 1 decays in this step. */
    private void findLifetimesAboveOne(Span span) {
        span.fill(aboveOne, 0);
        for (int bit = 1; bit < cells.lifetimePlanes(); bit++) {
            span.or(aboveOne, lifetimeBit(bit, span), aboveOne);
        }
    }

    private long[] lifetimeBit(int bit, Span span) {
        return cells.lifetimePlane(bit)[span.column];
    }

    private void findMeetings(Reaction reaction, Span span) {
        long[] cell = itself.selectOwn(cells.ranks().thresholdsOf(reaction.cell()), span);
        if (reaction.where() == Reaction.Where.NOWHERE) {
            span.or(candidates, cell, candidates);
            return;
        }
        met.selectAround(cells.ranks().thresholdsOf(reaction.meets()), other.set(span, 0, 1));
        span.orIntersection(cell, span.shift(met.own, 1, scratch), candidates);
        if (reaction.where() == Reaction.Where.TOUCHING) {
            span.orIntersection(cell, span.shift(met.own, -1, scratch), candidates);
            span.unlessBlockedOnRight(
                    span.unlessBlockedOnLeft(cell, met.west, met.own, scratch), met.own, met.east, scratch);
            span.or(candidates, span.andNot(cell, scratch, scratch), candidates);
        }
    }
}
