package sandlab.engine.bitwise;

import sandlab.grid.Heading;
import sandlab.rule.Rules;

/**
 * Computes the part of {@link MovementRule} for the cells that can neither fall nor slide. Such a cell may go sideways:
 * a fluid flows, and a powder rolls. A fluid that cannot flow may <em>halt</em>, which means that it forgets its
 * heading.
 */
final class BitFlows {
    /** The rows in which a cell may go sideways. */
    final Span rows = new Span();

    private final BitPlanes cells;
    private final Rules rules;
    private final BitNeighbourhood around;
    private final MaterialMasks selection;
    private final long[] goesLeft;
    private final long[] goesRight;
    /** The cells that can go to at least one side. At its end, {@link #find} adds the cells that halt. */
    private final long[] hasWay;

    /** The fluids that may go to a side that is not their heading. */
    private final long[] mayTurn;

    /** The fluids that are blocked, and so forget their heading. */
    private final long[] halts;

    BitFlows(BitPlanes cells, Rules rules, BitNeighbourhood around) {
        this.cells = cells;
        this.rules = rules;
        this.around = around;
        selection = new MaterialMasks(cells);
        goesLeft = around.wayOnLeft;
        goesRight = around.wayOnRight;
        hasWay = cells.newMask();
        mayTurn = cells.newMask();
        halts = cells.newMask();
    }

    /**
     * Removes the sideways moves that the rule forbids from {@link BitNeighbourhood#wayOnLeft} and
     * {@link BitNeighbourhood#wayOnRight}. Returns the cells that can still go sideways, and those that halt.
     */
    long[] find(Span span, long[] fallsOrSlides, Movers movers, long[] fluids, long[] gases) {
        keepStuckCells(span, fallsOrSlides);
        boolean anyWay = rows.set(span, 0, 0).trim(hasWay);
        if (fluids == Span.NONE) {
            return hasWay;
        }
        long[] headsLeft = cells.heading(Heading.LEFT, span.column);
        long[] headsRight = cells.heading(Heading.RIGHT, span.column);
        if (anyWay) {
            // If fluids settle, they turn only under pressure, and only to an empty cell.
            findTurns(rules.fluidsSettle() ? around.pressed(rows, movers, gases) : Span.ALL, headsLeft, headsRight);
            selection.selectAround(rules.fluidsSettle() ? movers.notEmpty : NumberSet.EMPTY, rows);
            keepFlows(goesLeft, headsLeft, selection.west, selection.own, -1, fluids);
            keepFlows(goesRight, headsRight, selection.own, selection.east, 1, fluids);
            rows.trim(rows.or(goesLeft, goesRight, hasWay));
        }
        if (rules.fluidsSettle()) {
            findHalts(span, headsLeft, headsRight, fallsOrSlides);
        }
        if (around.has(Trait.NEVER_FLOWS) && !rows.isEmpty()) {
            long[] everFlows = selection.selectOwn(movers.flow.possible, rows);
            rows.trim(rows.or(
                    rows.and(goesLeft, everFlows, goesLeft), rows.and(goesRight, everFlows, goesRight), hasWay));
        }
        return rows.isEmpty() ? halts : span.or(hasWay, halts, hasWay);
    }

    /** Clears the heading of each cell that halts. Call {@link #find} first. */
    void halt(Span span) {
        long[] headsLeft = cells.heading(Heading.LEFT, span.column);
        long[] headsRight = cells.heading(Heading.RIGHT, span.column);
        for (int i = span.from; i < span.until; i++) {
            long keeps = ~halts[i];
            headsLeft[i] &= keeps;
            headsRight[i] &= keeps;
        }
    }

    private void keepStuckCells(Span span, long[] fallsOrSlides) {
        for (int i = span.from; i < span.until; i++) {
            long toLeft = goesLeft[i] & ~fallsOrSlides[i];
            long toRight = goesRight[i] & ~fallsOrSlides[i];
            goesLeft[i] = toLeft;
            goesRight[i] = toRight;
            hasWay[i] = toLeft | toRight;
        }
    }

    private void findTurns(long[] pressed, long[] headsLeft, long[] headsRight) {
        for (int i = rows.from; i < rows.until; i++) {
            long followsHeading = (headsLeft[i] & goesLeft[i]) | (headsRight[i] & goesRight[i]);
            mayTurn[i] = pressed[i] & ~followsHeading;
        }
    }

    /**
     * Keeps a fluid's move to one side only if its heading points there, or if it may turn there. Powders keep their
     * moves. The two "barred" masks hold the cells to which no fluid may turn, in two neighbouring strip columns.
     */
    private void keepFlows(
            long[] goes, long[] headsThisWay, long[] barredOnLeft, long[] barredOnRight, int dx, long[] fluids) {
        for (int i = rows.from; i < rows.until; i++) {
            long turns = mayTurn[i] & ~Span.between(barredOnLeft[i], barredOnRight[i], dx);
            goes[i] &= headsThisWay[i] | turns | ~fluids[i];
        }
    }

    private void findHalts(Span span, long[] headsLeft, long[] headsRight, long[] fallsOrSlides) {
        for (int i = span.from; i < span.until; i++) {
            halts[i] = (headsLeft[i] | headsRight[i]) & ~(fallsOrSlides[i] | hasWay[i]);
        }
    }
}
