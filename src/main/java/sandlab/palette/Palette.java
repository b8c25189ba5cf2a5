package sandlab.palette;

import java.util.Set;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;

/** Gives each cell its colour as 0xAARRGGBB: the colour of its material, with a little noise in the brightness. */
public final class Palette {
    /** For {@link #mixed}: the weight of a colour that hides the one under it. */
    static final int FULL = 256;

    private static final int SHADES = 8;

    /** The noise pattern repeats after this many cells, which avoids computing a hash for each pixel. */
    private static final int NOISE_SIDE = 128;

    private static final byte[] NOISE = noise();

    private static final double MIN_OPACITY = 0.3;

    /** Other solids are drawn flat. They are often the states of an automaton, where a shade would look like a state. */
    private static final Set<String> GRAINY_SOLIDS = Set.of("stone", "wood", "ice", "plant");

    private final int[] colors;

    /** By material id: the lifetime of a gas, which fades as its lifetime runs out, or 0 for no fading. */
    private final int[] fadeSteps;

    public Palette(Materials materials) {
        colors = new int[materials.count() * SHADES];
        fadeSteps = materials.all().stream()
                .mapToInt(material -> material.kind() == Kind.GAS ? material.lifetime() : 0)
                .toArray();
        for (Material material : materials.all()) {
            for (int shade = 0; shade < SHADES; shade++) {
                double offCentre = 2.0 * shade / (SHADES - 1) - 1;
                colors[material.id() * SHADES + shade] =
                        scale(material.color(), 1 + noiseStrength(material) * offCentre);
            }
        }
    }

    public int color(int cell, int x, int y) {
        int material = Cell.material(cell);
        int color = colors[material * SHADES + NOISE[(y & NOISE_SIDE - 1) * NOISE_SIDE + (x & NOISE_SIDE - 1)]];
        return fadeSteps[material] == 0 ? color : faded(color, (double) Cell.lifetime(cell) / fadeSteps[material]);
    }

    private int faded(int color, double lifeLeft) {
        double strength = MIN_OPACITY + (1 - MIN_OPACITY) * lifeLeft;
        return scale(color, strength) + (scale(colors[0], 1 - strength) & 0xffffff);
    }

    /** Fills {@code pixels} row by row with the colour of every {@code stride}th cell of the area, in x and in y. */
    public void render(CellStore cells, Rect area, int stride, int[] pixels) {
        int[] row = new int[area.width()];
        int pixel = 0;
        for (int y = area.y(); y < area.bottom(); y += stride) {
            // Reading a whole row is faster than reading half or more of its cells one by one.
            boolean wholeRow = stride <= 2;
            if (wholeRow) {
                cells.readRow(area.x(), y, row.length, row);
            }
            for (int i = 0; i < row.length; i += stride) {
                int x = area.x() + i;
                pixels[pixel++] = color(wholeRow ? row[i] : cells.get(x, y), x, y);
            }
        }
    }

    /**
     * Draws the matter in a part of an area that {@link #render} has drawn. That method skips most cells if the stride is large, so a glider
     * alone in a wide space would not be seen.
     */
    public void addAllMatter(CellStore cells, Rect part, Rect area, int stride, int[] pixels) {
        int[] row = new int[part.width()];
        for (int y = part.y(); y < part.bottom(); y++) {
            cells.readRow(part.x(), y, row.length, row);
            int start = (y - area.y()) / stride * pixelsFor(area.width(), stride);
            for (int i = 0; i < row.length; i++) {
                if (row[i] != Material.EMPTY) {
                    pixels[start + (part.x() + i - area.x()) / stride] = color(row[i], part.x() + i, y);
                }
            }
        }
    }

    /** Returns {@code cells / stride} rounded up: the number of pixels that {@link #render} makes along one side. */
    public static int pixelsFor(int cells, int stride) {
        return (cells + stride - 1) / stride;
    }

    private static double noiseStrength(Material material) {
        if (material.isEmpty() || (material.kind() == Kind.SOLID && !GRAINY_SOLIDS.contains(material.name()))) {
            return 0;
        }
        return switch (material.kind()) {
            case POWDER -> 0.08;
            case SOLID, GAS -> 0.05;
            case LIQUID -> 0.025;
        };
    }

    static int mixed(int under, int over, int weight) {
        int redAndBlue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (FULL - weight);
        int green = (over & 0xff00) * weight + (under & 0xff00) * (FULL - weight);
        return 0xff000000 | (redAndBlue >>> 8 & 0xff00ff) | (green >>> 8 & 0xff00);
    }

    static int scale(int rgb, double factor) {
        int argb = 0xff000000;
        for (int shift = 0; shift <= 16; shift += 8) {
            argb |= (int) Math.min(255, (rgb >> shift & 0xff) * factor) << shift;
        }
        return argb;
    }

    private static byte[] noise() {
        byte[] shades = new byte[NOISE_SIDE * NOISE_SIDE];
        for (int i = 0; i < shades.length; i++) {
            shades[i] = (byte) Math.floorMod(Dice.mix(0, i), SHADES);
        }
        return shades;
    }
}
