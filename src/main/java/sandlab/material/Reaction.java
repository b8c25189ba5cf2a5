package sandlab.material;

import java.util.OptionalInt;

/**
 * When a cell of one material meets another material, it turns into {@code becomes}. Materials are given by id.
 *
 * @param chance the probability for each cell in each step. It does not grow if the cell meets several neighbours
 * @param otherBecomes what one of those neighbours turns into. A reaction that has this is called two-sided
 * @param heat what it gives to the cell, in degrees of a cell of capacity 1. If the cell becomes empty, the neighbour gets it
 * @param blast the radius of its blast, or 0
 */
public record Reaction(
        int cell,
        int meets,
        Where where,
        double chance,
        int becomes,
        OptionalInt otherBecomes,
        double heat,
        int blast) {
    /** Creates a reaction that gives no heat, and has no blast. */
    public Reaction(int cell, int meets, Where where, double chance, int becomes, OptionalInt otherBecomes) {
        this(cell, meets, where, chance, becomes, otherBecomes, 0, 0);
    }

    public static final int MAX_COUNT = 4096;

    public enum Where {
        BELOW,
        /** On any of the four sides. */
        TOUCHING,
        /** The cell needs no neighbour. {@code meets} is then its own material. */
        NOWHERE
    }

    public boolean isTwoSided() {
        return otherBecomes.isPresent();
    }

    /** Whether the reaction can ever change a cell. If not, it is ignored, so that it does not keep cells awake. */
    public boolean hasEffect() {
        return chance > 0 && (becomes != cell || otherBecomes.orElse(meets) != meets || heat != 0 || blast > 0);
    }

    /** Whether a material is an ingredient or a product. */
    public boolean involves(int material) {
        return cell == material
                || meets == material
                || becomes == material
                || otherBecomes.equals(OptionalInt.of(material));
    }
}
