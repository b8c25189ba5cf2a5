package sandlab.engine.array;

import sandlab.engine.kernel.Chunk;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.rule.Intent;

/** The three phases of the double-buffered scheme, for one chunk. Each thread has a stepper of its own. */
final class DoubleBufferedStepper {

    private static final int MIN_CELLS_TO_PREFETCH = 2048;

    private final CellArrays cells;
    private final ArrayMovement movement;
    private final Claims claims;
    private final StripList[] stripsByChunk;
    private final ArrayMovement.Outcome outcome = new ArrayMovement.Outcome();

    /** Never read. Storing it stops the compiler from dropping the loads. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    DoubleBufferedStepper(CellArrays cells, ArrayMovement movement, Claims claims, StripList[] stripsByChunk) {
        this.stripsByChunk = stripsByChunk;
        this.cells = cells;
        this.movement = movement;
        this.claims = claims;
    }

    /**
     * Asks the rule about every cell in the chunk's rectangle. No old claim can linger outside the rectangle, because a
     * cell that made one is always awake in the next step.
     */
    void decide(Chunk chunk, Dice dice) {
        BoundingBox area = chunk.currentRect;
        StripList strips = stripsByChunk[chunk.number];
        strips.clear();
        prefetch(area, true);

        for (int y = area.top; y < area.bottom; y++) {
            claims.clear(cells.index(area.left, y), area.right - area.left);
            for (int start = Strips.start(area.left); start < area.right; start += Strips.LENGTH) {
                movement.decide(
                        Math.max(start, area.left),
                        Math.min(start + Strips.LENGTH, area.right),
                        y,
                        dice,
                        claims,
                        outcome);
                if (outcome.restless() != 0) {
                    strips.add(start, y, outcome);
                    chunk.restless.includeStrip(start, y, outcome.restless());
                }
            }
        }
    }

    /** Strikes out the cells that wait or lose their claim. Blocked fluids forget their heading. */
    void resolve(Chunk chunk, Dice dice) {
        prefetch(chunk.restless, false);

        StripList strips = stripsByChunk[chunk.number];
        for (int i = 0; i < strips.size(); i++) {
            int origin = cells.index(strips.start(i), strips.y(i));
            strips.setMoving(i, claims.winners(origin, strips.start(i), strips.y(i), strips.moving(i), dice));
            for (long rest = strips.halting(i); rest != 0; rest &= rest - 1) {
                movement.halt(origin + Strips.first(rest));
                chunk.changed.include(strips.start(i) + Strips.first(rest), strips.y(i));
            }
        }
    }

    /** In a large world a chunk's rows lie far apart, and fetching all at once beats waiting for each in turn. */
    private void prefetch(BoundingBox area, boolean withCells) {
        if (area.area() < MIN_CELLS_TO_PREFETCH) {
            return;
        }
        int sum = 0;
        for (int y = area.top; y < area.bottom; y++) {
            sum += claims.moveAt(cells.index(area.left, y)) + claims.moveAt(cells.index(area.right, y));
            sum += withCells ? cells.prefetch(area.left, area.right, y) : 0;
        }
        prefetched = sum;
    }

    /** Swaps each winner with its target. */
    void commit(Chunk chunk, Dice dice) {
        StripList strips = stripsByChunk[chunk.number];

        prefetch(chunk.restless, true);
        int movesMade = 0;
        for (int i = 0; i < strips.size(); i++) {
            int origin = cells.index(strips.start(i), strips.y(i));
            for (long rest = strips.moving(i); rest != 0; rest &= rest - 1) {
                int from = origin + Strips.first(rest);
                int move = claims.moveAt(from);
                movement.move(
                        from,
                        from + claims.offset(move),
                        Claims.intent(move),
                        strips.start(i) + Strips.first(rest),
                        strips.y(i),
                        dice);
                movesMade |= move;
            }
        }
        // Shifting the restless cells' box by each kind of move is far cheaper than a box that follows every swap.
        for (int rest = movesMade; rest != 0; rest &= rest - 1) {
            Intent move = Claims.intent(rest);
            chunk.changed.include(chunk.restless);
            chunk.changed.includeShifted(chunk.restless, move.dx(), move.dy());
        }
    }
}
