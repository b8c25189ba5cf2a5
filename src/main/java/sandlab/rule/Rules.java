package sandlab.rule;

import sandlab.material.Kind;

/**
 * The switches that change how cells move, and so change the result.
 *
 * @param order the order in which the in-place scheme visits the cells of a row
 * @param slide how a cell chooses if it can go both left and right
 * @param memory whether fluids remember their heading
 */
public record Rules(Preset preset, Scheme scheme, Order order, Slide slide, boolean memory, boolean levelling) {
    public enum Preset {
        /** Designed to look natural and to come to rest. */
        NATURAL,
        /** The rule of most falling-sand tutorials: try down, then left, then right. Water never stops flowing. */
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

        /** The default chance to fall. If it were 1, a falling block would split into horizontal stripes. */
        public double fall() {
            return this == NATURAL ? 0.875 : 1;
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
        return memory && preset == Preset.NATURAL;
    }
}
