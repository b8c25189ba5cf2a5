package sandlab.engine.bitwise;

import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.rule.Rules;

/**
 * Decides what each cell wants to do: it computes {@link MovementRule} for 64 cells at once, whatever their materials.
 * Each mask holds the cells to which one case of that rule applies, such as "falls" or "slides left". Start reading at
 * {@link #decide}. Each thread has its own decider.
 */
final class BitDecider {
    private final BitPlanes cells;
    private final IntentPlanes intents;
    private final Rules rules;
    private final BitNeighbourhood around;
    private final BitFlows flows;
    private final MaterialMasks selection;
    private final MaterialMasks gasSelection;
    private final MaterialMasks fluidSelection;
    private final SpanCoins coins;
    private final IntentWriter writer;
    private final Span span = new Span();

    // Each of the five masks of moves starts as an answer of BitNeighbourhood: the cells that have room for the move.
    // The rule's conditions and the coins then remove cells, until only the intents are left.
    private final long[] falls;
    private final long[] slidesLeft;
    private final long[] slidesRight;
    private final long[] goesLeft;
    private final long[] goesRight;

    private final long[] restless;
    private final long[] sideCoin;
    private final long[] claimCoin;
    private long[] gases = Span.NONE;
    private long[] fluids = Span.NONE;

    BitDecider(BitPlanes cells, IntentPlanes intents, Rules rules) {
        this.cells = cells;
        this.intents = intents;
        this.rules = rules;
        around = new BitNeighbourhood(cells);
        flows = new BitFlows(cells, rules, around);
        selection = new MaterialMasks(cells);
        gasSelection = new MaterialMasks(cells);
        fluidSelection = new MaterialMasks(cells);
        coins = new SpanCoins(cells);
        writer = new IntentWriter(cells, intents, rules);
        falls = around.openBelow;
        slidesLeft = around.slopeOnLeft;
        slidesRight = around.slopeOnRight;
        goesLeft = around.wayOnLeft;
        goesRight = around.wayOnRight;
        restless = cells.newMask();
        sideCoin = cells.newMask();
        claimCoin = cells.newMask();
    }

    /** Stores the intents of a stack's awake cells, and marks the restless ones. */
    void decide(TileStack stack, Dice dice) {
        markRestlessCells(stack);
        writer.begin(span);
        if (!span.isEmpty()) {
            boolean anySideways = around.has(Trait.GOES_SIDEWAYS) && !flows.rows.isEmpty();
            long[] left = anySideways ? goesLeft : Span.NONE;
            long[] right = anySideways ? goesRight : Span.NONE;
            if (around.has(Trait.FLUID)) {
                flows.halt(span);
            }
            tossCoins(dice, anySideways);
            writer.storeFallsAndSlides(falls, slidesLeft, slidesRight, gases, claimCoin);
            writer.storeSideways(left, right, claimCoin);
            if (around.has(Trait.FLUID) || (around.has(Trait.POWDER) && intents.canPowdersBeClaimed())) {
                writer.storeRefusals(falls, slidesLeft, slidesRight, left, right);
            }
            if (around.has(Trait.FLUID)) {
                writer.storeHeadings(fluids, falls, sideCoin, slidesLeft, left);
            }
        }
        writer.end(stack);
    }

    /**
     * Finds the moves that are possible before any coin is tossed, and marks the cells that could change as restless.
     * Afterwards, {@link #span} holds the rows of the restless cells.
     */
    void markRestlessCells(TileStack stack) {
        boolean anyMover = around.look(stack.awakeRows(span), intents.groups());
        span.set(around.rows, 0, 0);
        if (!anyMover) {
            return;
        }
        Movers movers = intents.movers();
        gases = select(Trait.GAS, around.has(Trait.POWDER) || around.has(Trait.LIQUID), movers.gases, gasSelection);
        fluids = select(Trait.FLUID, around.has(Trait.POWDER), movers.fluids, fluidSelection);
        findSlides(movers);
        span.union(falls, slidesLeft, slidesRight, restless);
        long[] goesOrHalts =
                around.has(Trait.GOES_SIDEWAYS) ? flows.find(span, restless, movers, fluids, gases) : Span.NONE;
        if (around.has(Trait.NEVER_FALLS)) {
            span.and(falls, selection.selectOwn(movers.fall.possible, span), falls);
            span.union(falls, slidesLeft, slidesRight, restless);
        }
        stack.markRestless(span.union(restless, goesOrHalts, restless), span);
    }

    /**
     * Returns a mask that tells the moving cells with a trait from the other moving cells. If the span has only one of
     * the two sorts, the answer is {@link Span#NONE} or {@link Span#ALL}, and costs nothing.
     */
    private long[] select(Trait trait, boolean hasOthers, NumberSet ranks, MaterialMasks masks) {
        return !around.has(trait) ? Span.NONE : hasOthers ? masks.selectOwn(ranks, span) : Span.ALL;
    }

    /**
     * Removes the slides that the rule forbids: those of materials that never slide, and those that would pass a solid
     * beside the cell.
     */
    private void findSlides(Movers movers) {
        if (around.has(Trait.NEVER_SLIDES)) {
            long[] everSlides = selection.selectOwn(movers.slide.possible, span);
            span.and(slidesLeft, everSlides, slidesLeft);
            span.and(slidesRight, everSlides, slidesRight);
        }
        if (cells.hasSolidsAround(span.column)) {
            removeSlidesPast(cells.solid(span.column - 1), cells.solid(span.column), cells.solid(span.column + 1));
        }
    }

    private void removeSlidesPast(long[] west, long[] own, long[] east) {
        for (int i = span.from; i < span.until; i++) {
            long toLeft = slidesLeft[i] & ~Span.left(west[i], own[i]);
            long toRight = slidesRight[i] & ~Span.right(own[i], east[i]);
            slidesLeft[i] = toLeft;
            slidesRight[i] = toRight;
        }
    }

    /** Lets the coins choose a side for each cell, and removes the moves whose coin says no. */
    private void tossCoins(Dice dice, boolean anySideways) {
        Movers movers = intents.movers();
        coins.prepare(span, dice);
        coins.fair(span, Purpose.SIDE, sideCoin);
        long[] prefersLeft = rules.slide() == Rules.Slide.LEFT_FIRST ? Span.ALL : sideCoin;
        chooseSide(span, slidesLeft, slidesRight, prefersLeft);
        coins.keepLucky(span, movers.fall, falls, Span.NONE);
        if (around.has(Trait.TOSSES_TO_SLIDE)) {
            coins.keepLucky(span, movers.slide, slidesLeft, slidesRight);
        }
        if (anySideways) {
            chooseSide(flows.rows, goesLeft, goesRight, prefersLeft);
        }
        if (anySideways && around.has(Trait.TOSSES_TO_FLOW)) {
            coins.keepLucky(flows.rows, movers.flow, goesLeft, goesRight);
        }
        if (anySideways && around.has(Trait.TOSSES_TO_ROLL)) {
            coins.keepLucky(flows.rows, movers.roll, goesLeft, goesRight);
        }
        coins.fair(span, Purpose.CLAIM, claimCoin);
    }

    /** Keeps only one side for each cell that could go to both. */
    private static void chooseSide(Span rows, long[] left, long[] right, long[] prefersLeft) {
        for (int i = rows.from; i < rows.until; i++) {
            long toLeft = left[i] & (~right[i] | prefersLeft[i]);
            right[i] &= ~toLeft;
            left[i] = toLeft;
        }
    }
}
