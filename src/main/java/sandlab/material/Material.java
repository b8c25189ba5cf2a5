package sandlab.material;

import java.util.Locale;
import java.util.OptionalInt;

/**
 * What a cell is made of. {@code fall}, {@code slide} and {@code flow} are the {@link Chance} of each move.
 *
 * @param id its position in {@link Materials}. A cell stores this number
 * @param own whether the scenario defines it. If not, it is built in, and the scenario may only have changed some values
 * @param density in kg/m³
 * @param color as 0xRRGGBB
 * @param glows whether it is drawn with a light around it. That changes no cell
 * @param repose the angle of repose of a powder. For all other kinds it is {@link Repose#DIAGONAL}
 * @param breaksInto the powder that a blast makes of this solid. If it is empty, the solid holds
 * @param lifetime the number of steps after which it turns into {@code decaysTo}, or 0 if it never decays
 */
public record Material(
        int id,
        String name,
        boolean own,
        Kind kind,
        double density,
        int color,
        boolean glows,
        char symbol,
        double fall,
        double slide,
        double flow,
        Repose repose,
        int lifetime,
        int decaysTo,
        OptionalInt breaksInto,
        Thermal thermal) {
    /** The id of an empty cell. */
    public static final int EMPTY = 0;

    /** The id of the cells beyond a closed edge of the world. All other ids are smaller. */
    public static final int WALL = 255;

    public static final int MAX_LIFETIME = 65_535;

    public static final String BODY_NAME = "body";
    public static final char BODY_SYMBOL = 'B';

    /** The material of the cells that a body covers. It has the colour of empty, because the body is drawn on top. */
    public static Material forBodies(int id, Material empty) {
        return new Material(
                id,
                BODY_NAME,
                false,
                Kind.SOLID,
                0,
                empty.color,
                false,
                BODY_SYMBOL,
                0,
                0,
                0,
                Repose.DIAGONAL,
                0,
                EMPTY,
                OptionalInt.empty(),
                Thermal.INSULATOR);
    }

    public Material withColor(int rgb) {
        return new Material(
                id,
                name,
                own,
                kind,
                density,
                rgb,
                glows,
                symbol,
                fall,
                slide,
                flow,
                repose,
                lifetime,
                decaysTo,
                breaksInto,
                thermal);
    }

    public Material withRepose(Repose other) {
        return new Material(
                id,
                name,
                own,
                kind,
                density,
                color,
                glows,
                symbol,
                fall,
                slide,
                flow,
                other,
                lifetime,
                decaysTo,
                breaksInto,
                thermal);
    }

    public Material withThermal(Thermal other) {
        return new Material(
                id,
                name,
                own,
                kind,
                density,
                color,
                glows,
                symbol,
                fall,
                slide,
                flow,
                repose,
                lifetime,
                decaysTo,
                breaksInto,
                other);
    }

    /** Identifies the material in hashes and coins. Unlike the id, it stays the same when materials are added. */
    public int nameHash() {
        return name.toLowerCase(Locale.ROOT).hashCode();
    }

    public boolean isEmpty() {
        return id == EMPTY;
    }

    public boolean canMove() {
        return !isEmpty() && kind != Kind.SOLID;
    }

    /** Whether a cell of this material can remember the side to which it flows. */
    public boolean canHaveHeading() {
        return canMove() && kind.isFluid();
    }

    public boolean decays() {
        return lifetime > 0;
    }

    /** Whether it is a fluid that can find its level. A fluid that never falls or never flows, such as fire, cannot. */
    public boolean findsItsLevel() {
        return kind.isFluid() && !isEmpty() && fall != Chance.NEVER && flow != Chance.NEVER;
    }

    /** Whether the built-in rule can ever change its cells. A powder that never falls or slides is moved only by stages and bodies. */
    public boolean movesByItself() {
        return canMove() && (kind.isFluid() || fall != Chance.NEVER || slide != Chance.NEVER);
    }
}
