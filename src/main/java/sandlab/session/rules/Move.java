package sandlab.session.rules;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.text.EnumNames;

/** The built-in moves, in the order in which a cell tries them. Each name is also the key of the move's chance in a file. */
public enum Move {
    FALL,
    SLIDE,
    FLOW;

    /** Returns the moves that a material can make. */
    public static List<Move> allOf(Material material) {
        return Stream.of(values())
                .filter(move -> move == FLOW ? material.kind().isFluid() : material.canMove())
                .toList();
    }

    public String titleFor(Material material) {
        boolean rises = this == FALL && material.kind() == Kind.GAS;
        return rises ? "Rise" : StringUtils.capitalize(EnumNames.of(this));
    }

    public double chanceFor(Material material) {
        return switch (this) {
            case FALL -> material.fall();
            case SLIDE -> material.slide();
            case FLOW -> material.flow();
        };
    }
}
