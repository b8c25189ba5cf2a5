package sandlab.rule;

import static sandlab.grid.Heading.LEFT;
import static sandlab.grid.Heading.NONE;
import static sandlab.grid.Heading.RIGHT;

import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;

/**
 * Decides where a grain wants to move: it falls if it can, or else slides. If it cannot, a fluid flows and a
 * powder rolls. A gas follows the same rule upside down, so it rises. Start at {@link #decide}.
 *
 * <p>No coin ever decides whether the answer is {@link Intent#REST}. So a resting cell keeps resting until a neighbour
 * changes, and the engine can skip it until then.
 */
public record MovementRule(Rules rules) {
    /** A cell moves only to one of its eight neighbours. Only a powder looks further, by its {@link Repose#reach}. */
    public static final int REACH = 1;

    /** The intent of a cell whose material {@linkplain Material#canMove can move}. */
    public Intent decide(Neighbourhood cell) {
        Intent intent = decideDownwards(cell);
        return cell.material().kind() == Kind.GAS ? intent.upsideDown() : intent;
    }

    private Intent decideDownwards(Neighbourhood cell) {
        Material material = cell.material();
        if (cell.isOpenBelow()) {
            return attempt(Intent.FALL, cell, Purpose.FALL, material.fall());
        }
        Heading slope = choose(cell, canSlide(cell, LEFT), canSlide(cell, RIGHT));
        if (slope != NONE) {
            return attempt(Intent.slide(slope), cell, Purpose.SLIDE, material.slide());
        }
        if (!material.kind().isFluid()) {
            return roll(cell);
        }
        Heading way = wayToFlow(cell);
        if (way != NONE) {
            return attempt(Intent.flow(way), cell, Purpose.FLOW, material.flow());
        }
        return rules.fluidsSettle() && cell.heading() != NONE ? Intent.HALT : Intent.REST;
    }

    /** Nothing slides past a solid, so a diagonal wall holds even if it is one cell thick. */
    private static boolean canSlide(Neighbourhood cell, Heading side) {
        Material material = cell.material();
        return material.slide() != Chance.NEVER
                && cell.isOpenDiagonally(side)
                && !cell.isSolidBeside(side)
                && (!material.repose().isSteep() || cell.isTooSteep(side));
    }

    /** Sliding alone leaves a slope of 45°. A powder with a smaller angle also rolls sideways, towards a drop. */
    private Intent roll(Neighbourhood cell) {
        Material powder = cell.material();
        if (!powder.repose().isShallow() || powder.slide() == Chance.NEVER) {
            return Intent.REST;
        }
        Heading way = choose(cell, cell.isTooSteep(LEFT), cell.isTooSteep(RIGHT));
        return way == NONE ? Intent.REST : attempt(Intent.flow(way), cell, Purpose.SLIDE, powder.slide());
    }

    /**
     * A fluid follows its heading if it can. Otherwise it may turn to a side. Returns {@code NONE} if it cannot flow.
     */
    private Heading wayToFlow(Neighbourhood cell) {
        if (cell.heading() != NONE && cell.isOpenBeside(cell.heading())) {
            return cell.heading();
        }
        if (!rules.fluidsSettle()) {
            return choose(cell, cell.isOpenBeside(LEFT), cell.isOpenBeside(RIGHT));
        }
        // The side must be empty, not just open. Otherwise water under oil would move back and forth for ever.
        return cell.isPressed() ? choose(cell, cell.isEmptyBeside(LEFT), cell.isEmptyBeside(RIGHT)) : NONE;
    }

    /** Picks one of the possible sides, or returns {@code NONE} if neither is possible. */
    private Heading choose(Neighbourhood cell, boolean left, boolean right) {
        if (left && right) {
            return rules.slide() == Rules.Slide.LEFT_FIRST || cell.toss(Purpose.SIDE) ? LEFT : RIGHT;
        }
        return left ? LEFT : right ? RIGHT : NONE;
    }

    /** Tosses the coin for a possible move. If the coin says no, the cell waits. If the chance is 0, the cell rests. */
    private static Intent attempt(Intent move, Neighbourhood cell, Purpose purpose, double chance) {
        if (chance == Chance.NEVER) {
            return Intent.REST;
        }
        return cell.toss(purpose) ? move : Intent.WAIT;
    }

    /**
     * The heading of a fluid after a move. A move to one side gives that side. After a straight move, {@code sideCoin}
     * picks the side if fluids settle, and otherwise there is no heading. With {@code memory} off, there never is one.
     */
    public Heading headingAfter(Intent move, boolean sideCoin) {
        if (!rules.memory() || (move.dx() == 0 && !rules.fluidsSettle())) {
            return NONE;
        }
        boolean left = move.dx() == 0 ? sideCoin : move.dx() < 0;
        return left ? LEFT : RIGHT;
    }
}
