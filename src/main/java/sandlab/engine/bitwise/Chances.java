package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Material;

/**
 * The chance of one kind of move, such as falling, for all materials. It is stored as one set of materials for each
 * binary digit, so that {@link SpanCoins} can toss coins for cells of different materials at once.
 *
 * <p>For example, let water have the chance 0.75 (binary 0.11) and oil 0.5 (binary 0.10). The set for the digit worth
 * 1/2 then holds both, and the set for the digit worth 1/4 holds only water.
 */
final class Chances {
    final Purpose purpose;

    /** The materials whose chance is not {@link Chance#NEVER}. */
    final NumberSet possible;

    /** The materials that need a coin, because their chance is neither "never" nor "always". */
    final NumberSet uncertain;

    /**
     * For each of the first eight binary digits, the {@link #uncertain} materials whose chance has a 1 there. Index 0
     * is the digit worth 1/256, and index 7 the digit worth 1/2.
     */
    final NumberSet[] bits = new NumberSet[Dice.BITS_PER_CHANCE];

    /** The {@link #uncertain} materials whose chance needs more than eight binary digits. */
    final NumberSet withMoreDigits;

    /** The chance of each material, by its id. */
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
