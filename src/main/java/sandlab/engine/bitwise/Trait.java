package sandlab.engine.bitwise;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * A property of a moving material that needs extra work, such as being a gas, or needing a coin to slide.
 * {@link BitDecider} skips that work in a stack where no {@link Movers.Group} has the trait.
 */
enum Trait {
    POWDER(mover -> mover.kind() == Kind.POWDER),
    LIQUID(mover -> mover.kind() == Kind.LIQUID),
    GAS(mover -> mover.kind() == Kind.GAS),
    FLUID(mover -> mover.kind().isFluid()),
    GOES_SIDEWAYS(mover -> mover.kind().isFluid() || rolls(mover)),
    NEVER_FALLS(mover -> mover.fall() == Chance.NEVER),
    NEVER_SLIDES(mover -> mover.slide() == Chance.NEVER),
    NEVER_FLOWS(mover -> mover.kind().isFluid() && mover.flow() == Chance.NEVER),
    TOSSES_TO_SLIDE(mover -> needsCoin(mover.slide())),
    TOSSES_TO_FLOW(mover -> mover.kind().isFluid() && needsCoin(mover.flow())),
    TOSSES_TO_ROLL(mover -> rolls(mover) && needsCoin(mover.slide()));

    @SuppressWarnings("ImmutableEnumChecker") // The tests have no state.
    private final Predicate<Material> test;

    Trait(Predicate<Material> test) {
        this.test = test;
    }

    static boolean rolls(Material mover) {
        return mover.repose().isShallow() && mover.slide() != Chance.NEVER;
    }

    static boolean needsCoin(double chance) {
        return chance != Chance.NEVER && chance != Chance.ALWAYS;
    }

    /** Returns the traits that at least one of these materials has, as a set with one bit for each trait. */
    static int ofAll(List<Material> movers) {
        return Stream.of(values())
                .filter(trait -> movers.stream().anyMatch(trait.test))
                .mapToInt(trait -> 1 << trait.ordinal())
                .sum();
    }

    boolean isIn(int traits) {
        return (traits >> ordinal() & 1) == 1;
    }
}
