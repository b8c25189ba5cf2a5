package sandlab.rule;

import static sandlab.grid.Heading.LEFT;
import static sandlab.grid.Heading.NONE;
import static sandlab.grid.Heading.RIGHT;

import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * The rule of the automaton: fall, or else slide, or else flow.
 *
 * <p>No coin ever decides whether the answer is {@link Intent#REST}. That is what lets a resting cell sleep.
 */
public record MovementRule(Rules rules) {
    /** A cell looks only at its eight neighbours, and moves only to one of them. */
    public static final int REACH = 1;

    /** What a cell that {@linkplain Material#canMove can move} wants to do. */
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
            return Intent.REST;
        }
        Heading way = wayToFlow(cell);
        if (way != NONE) {
            return attempt(Intent.flow(way), cell, Purpose.FLOW, material.flow());
        }
        return rules.fluidsSettle() && cell.heading() != NONE ? Intent.HALT : Intent.REST;
    }

    /** Nothing slides past a solid, so a diagonal wall holds even if it is one cell thick. */
    private static boolean canSlide(Neighbourhood cell, Heading side) {
        return cell.material().slide() != Chance.NEVER && cell.isOpenDiagonally(side) && !cell.isSolidBeside(side);
    }

    private Heading wayToFlow(Neighbourhood cell) {
        if (cell.heading() != NONE && cell.isOpenBeside(cell.heading())) {
            return cell.heading();
        }
        if (!rules.fluidsSettle()) {
            return choose(cell, cell.isOpenBeside(LEFT), cell.isOpenBeside(RIGHT));
        }
        // Empty, not merely open: water would otherwise shuffle under oil for ever.
        return cell.isPressed() ? choose(cell, cell.isEmptyBeside(LEFT), cell.isEmptyBeside(RIGHT)) : NONE;
    }

    private Heading choose(Neighbourhood cell, boolean left, boolean right) {
        if (left && right) {
            return rules.slide() == Rules.Slide.LEFT_FIRST || cell.toss(Purpose.SIDE) ? LEFT : RIGHT;
        }
        return left ? LEFT : right ? RIGHT : NONE;
    }

    private static Intent attempt(Intent move, Neighbourhood cell, Purpose purpose, int chance) {
        if (chance == Chance.NEVER) {
            return Intent.REST;
        }
        return cell.toss(purpose) ? move : Intent.WAIT;
    }

    /** The heading that a move gives a fluid: the way that it went, or after a straight fall that of its side coin. */
    public Heading headingAfter(Intent move, boolean sideCoin) {
        if (!rules.memory() || (move.dx() == 0 && !rules.fluidsSettle())) {
            return NONE;
        }
        boolean left = move.dx() == 0 ? sideCoin : move.dx() < 0;
        return left ? LEFT : RIGHT;
    }
}
