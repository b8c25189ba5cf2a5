package sandlab.rule;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * The switches that change how cells move, and so change the result.
 *
 * @param order the order in which the in-place scheme visits the cells of a row
 * @param slide how a cell chooses if it can go both left and right
 * @param memory whether fluids remember their heading
 * @param effects the switches of the {@code physical} preset that are on
 */
public record Rules(
        Preset preset,
        Scheme scheme,
        Order order,
        Slide slide,
        boolean memory,
        boolean levelling,
        Set<Effect> effects) {
    public Rules {
        // This kind of set is quick to ask, and it lists the effects in their order.
        effects =
                Collections.unmodifiableSet(effects.isEmpty() ? EnumSet.noneOf(Effect.class) : EnumSet.copyOf(effects));
    }

    public enum Preset {
        /** {@link #NATURAL} with every {@link Effect}, and with real angles of repose for the built-in powders. */
        PHYSICAL,
        /** Designed to look natural and to come to rest. */
        NATURAL,
        /** The rule of most falling-sand tutorials: try down, then left, then right. Water never stops flowing. */
        SANDFALL;

        /** The preset of a scenario that names none. */
        public static Preset defaultFor(int scenarioVersion) {
            return scenarioVersion == 1 ? NATURAL : PHYSICAL;
        }

        public Rules rules() {
            boolean tutorial = this == SANDFALL;
            return new Rules(
                    this,
                    Scheme.DOUBLE_BUFFERED,
                    Order.SHUFFLED,
                    tutorial ? Slide.LEFT_FIRST : Slide.RANDOM,
                    true,
                    !tutorial,
                    this == PHYSICAL ? Set.of(Effect.values()) : Set.of());
        }

        /** The default chance to fall. If it were 1, a falling block would split into horizontal stripes. */
        public double fall() {
            return this == SANDFALL ? 1 : 0.875;
        }

        /** The default chance to slide. */
        public double slide(Kind kind) {
            return this == SANDFALL && kind.isFluid() ? 0 : 1;
        }
    }

    public enum Scheme {
        /** All cells decide, and then all move. */
        DOUBLE_BUFFERED,
        /** Each cell moves as soon as it has decided. */
        IN_PLACE
    }

    public enum Order {
        SHUFFLED,
        LEFT_TO_RIGHT
    }

    public enum Slide {
        RANDOM,
        LEFT_FIRST
    }

    /**
     * Whether fluids can come to rest. If so, a fluid flows only when it has a heading, or when other fluid presses on
     * it. If not, it flows to any open side.
     */
    public boolean fluidsSettle() {
        return memory && preset != Preset.SANDFALL;
    }

    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    /**
     * Whether {@code other} presses on a fluid if it lies on top of it, or for a gas below it. If a fluid that never falls presses, the one
     * under it can move back and forth for ever. {@link Effect#LAYER_WEIGHT} prevents that.
     */
    public boolean presses(Material other, Kind fluid) {
        return !other.isEmpty() && other.kind() == fluid && !(has(Effect.LAYER_WEIGHT) && other.fall() == Chance.NEVER);
    }

    /** Whether an effect would do anything if it were on. */
    public boolean canUse(Effect effect) {
        return levelling || !effect.needsLevelling;
    }

    /** Whether the levelling phase handles a material. */
    public boolean levels(Material material) {
        return levelling && material.findsItsLevel() && (material.kind() == Kind.LIQUID || has(Effect.GAS_LEVELLING));
    }

    /** Whether levelling counts the weight of what lies on a fluid. A gas is too light for that to matter. */
    public boolean weighsLayersOn(Material fluid) {
        return has(Effect.LAYER_WEIGHT) && fluid.kind() == Kind.LIQUID;
    }

    /** Whether levelling needs to know where the lighter things on a fluid can go. */
    public boolean followsRoutesFrom(Material fluid) {
        return has(Effect.SEALED_POCKETS) || weighsLayersOn(fluid);
    }

    /** Whether {@code mover} can move into a cell that holds {@code other}. If it does, the two swap places. */
    public boolean isOpen(Material mover, Material other) {
        if (other.isEmpty()) {
            return true;
        }
        if (mover.kind() == Kind.GAS) {
            return has(Effect.GAS_SORTING) && other.kind() == Kind.GAS && other.density() > mover.density();
        }
        boolean floats = has(Effect.FLOATING_POWDERS) && mover.kind() == Kind.LIQUID && other.kind() == Kind.POWDER;
        return (other.kind().isFluid() || floats) && other.density() < mover.density();
    }
}
