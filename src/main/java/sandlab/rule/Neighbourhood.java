package sandlab.rule;

import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.material.Material;

/**
 * All that the rule may ask about a cell. For a gas, "below" is up. The rule sees nothing else, so wrapping a
 * neighbourhood to note the questions gives a trace of its clauses.
 */
public interface Neighbourhood {
    Material material();

    Heading heading();

    /** Open means that this cell {@linkplain Material#displaces displaces} what is there. */
    boolean isOpenBelow();

    boolean isOpenDiagonally(Heading side);

    boolean isOpenBeside(Heading side);

    boolean isEmptyBeside(Heading side);

    boolean isSolidBeside(Heading side);

    /** Whether a fluid of this cell's own kind lies on top of it. */
    boolean isPressed();

    /** One of this cell's coins. That for {@link Purpose#SIDE} is fair; the others have the material's chance. */
    boolean toss(Purpose purpose);
}
