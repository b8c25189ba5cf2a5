package sandlab.engine;

import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.rule.Claims;
import sandlab.rule.Intent;
import sandlab.rule.Movement;
import sandlab.rule.MovementRule;

/** The three phases of the double-buffered scheme, for one chunk. Each thread has a stepper of its own. */
final class DoubleBufferedStepper {
    private final CellArrays cells;
    private final Movement movement;
    private final Claims claims;
    private final Movement.Outcome outcome = new Movement.Outcome();

    DoubleBufferedStepper(CellArrays cells, Movement movement, Claims claims) {
        this.cells = cells;
        this.movement = movement;
        this.claims = claims;
    }

    /**
     * Asks the rule about every cell in the chunk's rectangle. No old claim can linger outside the rectangle, because a
     * cell that made one is always awake in the next step.
     */
    void decide(Chunk chunk, Dice dice) {
        Box area = chunk.visiting;
        chunk.strips.clear();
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
                    chunk.strips.add(start, y, outcome);
                    chunk.restless.includeStrip(start, y, outcome.restless());
                }
            }
        }
    }

    /** Strikes out the cells that wait or lose their claim. Blocked fluids forget their heading. */
    void resolve(Chunk chunk, Dice dice) {
        StripList strips = chunk.strips;
        for (int i = 0; i < strips.size(); i++) {
            int origin = cells.index(strips.start(i), strips.y(i));
            strips.setMoving(i, claims.winners(origin, strips.start(i), strips.y(i), strips.moving(i), dice));
            for (long rest = strips.halting(i); rest != 0; rest &= rest - 1) {
                int index = origin + Strips.first(rest);
                cells.set(index, Cell.withHeading(cells.get(index), Heading.NONE));
                chunk.outbox.include(strips.start(i) + Strips.first(rest), strips.y(i));
            }
        }
    }

    /** Swaps each winner with its target. */
    void commit(Chunk chunk, Dice dice) {
        StripList strips = chunk.strips;
        int movesMade = 0;
        for (int i = 0; i < strips.size(); i++) {
            int origin = cells.index(strips.start(i), strips.y(i));
            for (long rest = strips.moving(i); rest != 0; rest &= rest - 1) {
                int from = origin + Strips.first(rest);
                int move = claims.moveAt(from);
                int to = from + claims.offset(move);
                int mover = cells.get(from);
                if (movement.remembersHeading(mover)) {
                    boolean coin = dice.fairCoin(Purpose.SIDE, strips.start(i) + Strips.first(rest), strips.y(i));
                    mover = Cell.withHeading(mover, MovementRule.headingAfter(Claims.intent(move), coin));
                }
                cells.set(from, cells.get(to));
                cells.set(to, mover);
                movesMade |= move;
            }
        }
        // Shifting the restless cells' box by each kind of move is far cheaper than a box that follows every swap.
        for (int rest = movesMade; rest != 0; rest &= rest - 1) {
            Intent move = Claims.intent(rest);
            chunk.outbox.include(chunk.restless);
            chunk.outbox.includeShifted(chunk.restless, move.dx(), move.dy());
        }
    }
}
