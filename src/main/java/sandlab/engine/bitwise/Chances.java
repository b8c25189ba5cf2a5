package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Material;

/** The {@link Chance} of one move, for all materials at once. Each bit of the chance is the set of ranks that have it. */
final class Chances {
    final Purpose purpose;

    /** The materials whose chance is not {@link Chance#NEVER}. */
    final NumberSet possible;

    /** The materials that need a coin, because their chance is neither "never" nor "always". */
    final NumberSet uncertain;

    /** For each bit of a chance, the uncertain materials in whose chance it is 1. */
    final NumberSet[] bits = new NumberSet[Dice.BITS_PER_CHANCE];

    Chances(MaterialRanks ranks, Purpose purpose, ToIntFunction<Material> chance) {
        this.purpose = purpose;
        Predicate<Material> isPossible = material -> material.canMove() && chance.applyAsInt(material) != Chance.NEVER;
        Predicate<Material> isUncertain =
                material -> material.canMove() && Trait.needsCoin(chance.applyAsInt(material));
        possible = ranks.setAmong(Material::canMove, isPossible);
        uncertain = ranks.setAmong(isPossible, isUncertain);
        Arrays.setAll(
                bits, bit -> ranks.setAmong(isUncertain, material -> (chance.applyAsInt(material) >> bit & 1) == 1));
    }
}
