package sandlab.rule;

import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.material.Material;

/** Everything that {@link MovementRule} can ask about a cell and its neighbours. For a gas, "below" means above. */
public interface Neighbourhood {
    Material material();

    Heading heading();

    /** A neighbour is open if this cell can move there: it is empty, or this cell {@link Material#displaces} it. */
    boolean isOpenBelow();

    boolean isOpenDiagonally(Heading side);

    boolean isOpenBeside(Heading side);

    boolean isEmptyBeside(Heading side);

    boolean isSolidBeside(Heading side);

    /** Whether any liquid lies on top of this liquid, or any gas below this gas. The two materials may differ. */
    boolean isPressed();

    /**
     * Tosses one of this cell's coins. The {@link Purpose#SIDE} coin is fair. The others have the material's chance.
     */
    boolean toss(Purpose purpose);
}
