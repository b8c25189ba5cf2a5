package sandlab.engine.array;

import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Neighbourhood;
import sandlab.rule.Rules;

/** A {@link Neighbourhood} packed into sixteen bits. Each bit is a fact: the answer to one question of the rule. */
final class PackedNeighbourhood implements Neighbourhood {
    static final int BITS = 16;

    static final int OPEN_BELOW = 1;
    static final int OPEN_BELOW_LEFT = 1 << 1;
    static final int OPEN_BELOW_RIGHT = 1 << 2;
    static final int SOLID_LEFT = 1 << 3;
    static final int SOLID_RIGHT = 1 << 4;
    static final int PRESSED = 1 << 5;
    static final int OPEN_LEFT = 1 << 6;
    static final int OPEN_RIGHT = 1 << 7;

    /** The same two bits as in a {@link Cell}. */
    static final int HEADING = 3 << 8;

    static final int EMPTY_LEFT = 1 << 10;
    static final int EMPTY_RIGHT = 1 << 11;

    /** Only a fluid asks whether a side is empty, and only a powder asks about the slope. So they share two bits. */
    static final int TOO_STEEP_LEFT = EMPTY_LEFT;

    static final int TOO_STEEP_RIGHT = EMPTY_RIGHT;

    /** The coins start at this bit, in the order of their {@link Purpose}. */
    static final int FIRST_COIN = 12;

    static final int LEFT_FACTS = SOLID_LEFT | OPEN_LEFT | EMPTY_LEFT;
    static final int RIGHT_FACTS = SOLID_RIGHT | OPEN_RIGHT | EMPTY_RIGHT;
    static final int WALL_FACTS = SOLID_LEFT | SOLID_RIGHT;

    static final int FALL_COIN = 1 << FIRST_COIN;

    private final Material material;
    private final int bits;
    private int asked;

    PackedNeighbourhood(Material material, int bits) {
        this.material = material;
        this.bits = bits;
    }

    /** The facts that the rule has asked about. Its answer does not depend on the others. */
    int asked() {
        return asked;
    }

    @Override
    public Material material() {
        return material;
    }

    /**
     * The facts that are true if a neighbour of the mover has the material {@code other}. It sets them for every
     * position, and the caller keeps the bits of one position.
     */
    static int factsFrom(Rules rules, Material mover, Material other) {
        int bits = 0;
        if (rules.isOpen(mover, other)) {
            bits |= OPEN_BELOW | OPEN_BELOW_LEFT | OPEN_BELOW_RIGHT | OPEN_LEFT | OPEN_RIGHT;
        }
        if (other.isEmpty()) {
            bits |= mover.kind().isFluid() ? EMPTY_LEFT | EMPTY_RIGHT : 0;
        } else if (other.kind() == Kind.SOLID) {
            bits |= WALL_FACTS;
        } else if (rules.presses(other, mover.kind())) {
            bits |= PRESSED;
        }
        return bits;
    }

    /** Takes the four coins of cell x from the coins of its strip, and returns them as facts. */
    static int coins(int x, long fall, long slide, long flow, long side) {
        return Strips.bit(fall, x) << FIRST_COIN
                | Strips.bit(slide, x) << (FIRST_COIN + 1)
                | Strips.bit(flow, x) << (FIRST_COIN + 2)
                | Strips.bit(side, x) << (FIRST_COIN + 3);
    }

    @Override
    public Heading heading() {
        asked |= HEADING;
        return Cell.heading(bits);
    }

    @Override
    public boolean isOpenBelow() {
        return has(OPEN_BELOW);
    }

    @Override
    public boolean isOpenDiagonally(Heading side) {
        return has(side == Heading.LEFT ? OPEN_BELOW_LEFT : OPEN_BELOW_RIGHT);
    }

    @Override
    public boolean isOpenBeside(Heading side) {
        return has(side == Heading.LEFT ? OPEN_LEFT : OPEN_RIGHT);
    }

    @Override
    public boolean isEmptyBeside(Heading side) {
        return has(side == Heading.LEFT ? EMPTY_LEFT : EMPTY_RIGHT);
    }

    @Override
    public boolean isSolidBeside(Heading side) {
        return has(side == Heading.LEFT ? SOLID_LEFT : SOLID_RIGHT);
    }

    @Override
    public boolean isTooSteep(Heading side) {
        return has(side == Heading.LEFT ? TOO_STEEP_LEFT : TOO_STEEP_RIGHT);
    }

    @Override
    public boolean isPressed() {
        return has(PRESSED);
    }

    @Override
    public boolean toss(Purpose purpose) {
        return has(1 << (FIRST_COIN + purpose.ordinal()));
    }

    private boolean has(int fact) {
        asked |= fact;
        return (bits & fact) != 0;
    }
}
