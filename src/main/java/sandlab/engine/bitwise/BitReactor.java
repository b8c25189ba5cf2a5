package sandlab.engine.bitwise;

import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.ProposalList;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.material.Reaction;
import sandlab.rule.Automaton;
import sandlab.rule.ReactionRule;

/**
 * Finds the cells that may react or decay in this step, and counts lifetimes down, for 64 cells at once. A
 * <em>candidate</em> is a cell that meets something that it can react with, or whose lifetime ends now. Only the
 * candidates are passed to {@link ReactionRule}, one by one. Each thread has its own reactor.
 */
final class BitReactor implements Kernel.ReactionScanner {
    private final BitPlanes cells;
    private final Automaton automaton;
    private final Ledger ledger;
    private final MaterialMasks reacting;
    private final MaterialMasks met;
    private final Span span = new Span();
    private final Span some = new Span();
    private final Span around = new Span();
    private final long[] candidates;
    private final long[] lastSteps;
    private final long[] borrow;
    private final long[] metAbove;
    private final long[] metBelow;
    private Meetings meetings;

    BitReactor(BitPlanes cells, Automaton automaton, Ledger ledger) {
        this.cells = cells;
        this.automaton = automaton;
        this.ledger = ledger;
        reacting = new MaterialMasks(cells);
        met = new MaterialMasks(cells);
        candidates = cells.newMask();
        lastSteps = cells.newMask();
        borrow = cells.newMask();
        metAbove = cells.newMask();
        metBelow = cells.newMask();
        meetings = new Meetings(cells.ranks(), automaton);
    }

    @Override
    public void scan(ReactionRule rule, Chunk tile, Dice dice, ProposalList proposals, boolean changesCells) {
        if (!meetings.ranks.equals(cells.ranks())) {
            meetings = new Meetings(cells.ranks(), automaton);
        }
        span.set(tile.bounds.x(), tile.currentRect.top, tile.currentRect.bottom).clear(candidates);
        for (int i = 0; i < meetings.all.size(); i++) {
            addCandidates(meetings.all.get(i));
        }
        some.setEmpty(span);
        if (rule.hasLifetimes()) {
            some.set(span, 0, 0).includeIn(reacting.selectInWorld(meetings.decaying, span), tile.changed);
            findLastSteps();
        }
        examineCandidates(rule, dice, proposals, tile.restless);
        tile.restless.include(tile.changed);
        if (changesCells && !some.isEmpty()) {
            countDown();
        }
    }

    private void addCandidates(Meetings.Meeting meeting) {
        boolean hasBoth = meeting.cells().meets(cells.presence().in(span.column))
                && (meeting.where() == Reaction.Where.NOWHERE
                        || meeting.meets().meets(cells.presence().around(span.column)));
        if (!hasBoth
                || !meeting.isPossible(ledger)
                || !some.set(span, 0, 0).trim(reacting.selectOwn(meeting.cells(), span))) {
            return;
        }
        around.set(some, 0, 1);
        switch (meeting.where()) {
            case NOWHERE -> some.or(candidates, reacting.own, candidates);
            case BELOW ->
                some.orIntersection(
                        reacting.own, some.shift(met.selectOwn(meeting.meets(), around), 1, metBelow), candidates);
            case TOUCHING -> {
                met.selectAround(meeting.meets(), around);
                some.shift(met.own, -1, metAbove);
                some.shift(met.own, 1, metBelow);
                addTouching(reacting.own, met.west, met.own, met.east);
            }
        }
    }

    private void addTouching(long[] wanted, long[] west, long[] own, long[] east) {
        for (int i = some.from; i < some.until; i++) {
            long touches = metAbove[i] | metBelow[i] | Span.left(west[i], own[i]) | Span.right(own[i], east[i]);
            candidates[i] |= wanted[i] & touches;
        }
    }

    private void examineCandidates(ReactionRule rule, Dice dice, ProposalList proposals, BoundingBox meeting) {
        long inWorld = cells.inWorld(span);
        span.trim(candidates);
        for (int row = span.from; row < span.until; row++) {
            long ending = row >= some.from && row < some.until ? lastSteps[row] : 0;
            long meets = 0;
            for (long rest = candidates[row] & inWorld; rest != 0; rest &= rest - 1) {
                long cell = rest & -rest;
                meets |= rule.examine(
                                cells,
                                span.x() + Strips.first(rest),
                                Span.y(row),
                                (ending & cell) != 0,
                                dice,
                                proposals)
                        ? cell
                        : 0;
            }
            if (meets != 0) {
                meeting.includeStrip(span.x(), Span.y(row), meets);
            }
        }
    }

    /**
     * Adds the cells whose lifetime is 1 to the candidates, because they decay in this step. It leaves the cells with a
     * longer lifetime in {@link #borrow}, for {@link #countDown}.
     */
    private void findLastSteps() {
        long[] longer = Span.NONE;
        for (int bit = 1; bit < cells.lifetimePlanes() && !some.isEmpty(); bit += 4) {
            uniteWithFourBits(
                    longer, lifetimeBit(bit), lifetimeBit(bit + 1), lifetimeBit(bit + 2), lifetimeBit(bit + 3));
            longer = borrow;
        }
        addLastSteps(lifetimeBit(0), longer);
    }

    private long[] lifetimeBit(int bit) {
        return bit < cells.lifetimePlanes() ? cells.lifetimeBit(bit, span.column) : Span.NONE;
    }

    private void uniteWithFourBits(long[] lower, long[] first, long[] second, long[] third, long[] fourth) {
        for (int i = some.from; i < some.until; i++) {
            borrow[i] = lower[i] | first[i] | second[i] | third[i] | fourth[i];
        }
    }

    private void addLastSteps(long[] lowestBit, long[] longer) {
        for (int i = some.from; i < some.until; i++) {
            long ends = lowestBit[i] & ~longer[i];
            candidates[i] |= ends;
            lastSteps[i] = ends;
        }
    }

    /**
     * Subtracts 1 from the lifetime of each cell in {@link #borrow}, as in subtraction on paper. For example, 6 is 110
     * in binary. Flipping its lowest bit gives 111, and flipping the next gives 101, which is 5. In general, the bits
     * are flipped from the lowest upwards, until one of them becomes 0.
     */
    private void countDown() {
        if (cells.lifetimePlanes() == 1) {
            return;
        }
        int bit = 0;
        for (; bit + 2 < cells.lifetimePlanes(); bit += 3) {
            subtract(lifetimeBit(bit), lifetimeBit(bit + 1), lifetimeBit(bit + 2));
        }
        for (; bit < cells.lifetimePlanes(); bit++) {
            some.and(borrow, some.xor(lifetimeBit(bit), borrow, lifetimeBit(bit)), borrow);
        }
    }

    private void subtract(long[] low, long[] middle, long[] high) {
        for (int i = some.from; i < some.until; i++) {
            long flipsLow = borrow[i];
            long newLow = low[i] ^ flipsLow;
            long flipsMiddle = flipsLow & newLow;
            long newMiddle = middle[i] ^ flipsMiddle;
            long flipsHigh = flipsMiddle & newMiddle;
            long newHigh = high[i] ^ flipsHigh;
            low[i] = newLow;
            middle[i] = newMiddle;
            high[i] = newHigh;
            borrow[i] = flipsHigh & newHigh;
        }
    }
}
