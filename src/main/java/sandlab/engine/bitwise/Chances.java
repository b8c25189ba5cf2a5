package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Material;

/** The chance of one move, for all materials at once. Each binary digit of the chance is the set of ranks that have it. */
final class Chances {
    final Purpose purpose;

    /** The materials whose chance is not {@link Chance#NEVER}. */
    final NumberSet possible;

    /** The materials that need a coin, because their chance is neither "never" nor "always". */
    final NumberSet uncertain;

    /** For each of the first eight digits of a chance, the uncertain materials in whose chance it is 1. */
    final NumberSet[] bits = new NumberSet[Dice.BITS_PER_CHANCE];

    /** The uncertain materials whose chance has further digits. */
    final NumberSet withMoreDigits;

    /** The chance of each material. */
    final double[] byId;

    Chances(MaterialRanks ranks, Purpose purpose, ToDoubleFunction<Material> chance) {
        this.purpose = purpose;
        byId = ranks.all.all().stream().mapToDouble(chance).toArray();
        Predicate<Material> isPossible =
                material -> material.canMove() && chance.applyAsDouble(material) != Chance.NEVER;
        Predicate<Material> isUncertain =
                material -> material.canMove() && Trait.needsCoin(chance.applyAsDouble(material));
        possible = ranks.setAmong(Material::canMove, isPossible);
        uncertain = ranks.setAmong(isPossible, isUncertain);
        Arrays.setAll(
                bits,
                bit -> ranks.setAmong(
                        isUncertain, material -> (Dice.firstDigits(chance.applyAsDouble(material)) >> bit & 1) == 1));
        withMoreDigits = ranks.setAmong(isUncertain, material -> Dice.hasMoreDigits(chance.applyAsDouble(material)));
    }
}
