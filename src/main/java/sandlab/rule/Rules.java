package sandlab.rule;

import sandlab.material.Kind;

/**
 * The switches that change how cells move, and so change the result.
 *
 * @param order how a row is scanned, in the in-place scheme
 * @param slide how a cell picks between left and right
 * @param memory whether fluids remember their heading
 */
public record Rules(Preset preset, Scheme scheme, Order order, Slide slide, boolean memory, boolean levelling) {
    public enum Preset {
        /** Made to look right and to come to rest. */
        NATURAL,
        /** The classic demo: down, then left, then right, and water that paces from wall to wall. */
        SANDFALL;

        public Rules rules() {
            boolean natural = this == NATURAL;
            return new Rules(
                    this,
                    Scheme.DOUBLE_BUFFERED,
                    Order.SHUFFLED,
                    natural ? Slide.RANDOM : Slide.LEFT_FIRST,
                    true,
                    natural);
        }

        /** For a material that names no chance to fall. Hesitating breaks up the stripes of a falling block. */
        public double fall() {
            return this == NATURAL ? 0.875 : 1;
        }

        /** For a material that names no chance to slide. */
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

    /** Whether a fluid flows only for a reason, a heading or weight on top, and so can come to rest. */
    public boolean fluidsSettle() {
        return memory && preset == Preset.NATURAL;
    }
}
