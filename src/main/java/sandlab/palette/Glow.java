package sandlab.palette;

import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.material.Materials;
import sandlab.sim.Simulation;

/**
 * Draws the light around glowing materials, such as fire. It blurs the glowing cells, and mixes the result into the picture.
 * This is only decoration, and never changes a cell.
 *
 * <p>The light at a pixel is four numbers of 16 bits in one long: how many glowing cells are near, and the sums of their red, green
 * and blue. So one addition blurs all four.
 */
public final class Glow {
    /** The side of the square that one blur averages. */
    private static final int BOX = 8;

    /** How many pixels the light reaches. */
    public static final int REACH = BOX - 1;

    private static final int CHANNEL_BITS = 16;
    private static final int AMOUNT_SHIFT = 3 * CHANNEL_BITS;
    private static final int CHANNEL_MASK = 0xffff;

    /** After the blur along the rows, each number is divided by 16. Otherwise the blur along the columns would overflow. */
    private static final int SHRINK_BITS = 4;

    private static final long SHRUNK_MASK = 0x0fff_0fff_0fff_0fffL;
    private static final int FULL_LIGHT = (255 * BOX * BOX * BOX * BOX) >> SHRINK_BITS;

    /** The share of the light's colour in a pixel, if all pixels around it glow. */
    private static final double MAX_SHARE = 0.6;

    /** By material id: the light that a cell gives. */
    private final long[] lights;

    public Glow(Materials materials) {
        lights = materials.all().stream()
                .mapToLong(material -> material.glows() ? lightOf(material.color()) : 0)
                .toArray();
    }

    /** Whether any cell of a world glows. If none does, there is no need to call {@link #addTo}. */
    public static boolean isIn(Simulation run) {
        return run.scenario().materials().all().stream()
                .anyMatch(material -> material.glows() && run.ledger().isPresent(material.id()));
    }

    /** Adds the light to pixels that {@link Palette#render} has made. The area must start at a multiple of the stride. */
    public void addTo(CellStore cells, Rect area, int stride, int[] pixels) {
        Rect around = area.grown(REACH * stride).intersection(cells.space());
        int width = Palette.pixelsFor(area.width(), stride);
        int height = Palette.pixelsFor(area.height(), stride);
        int across = width + 2 * REACH;
        long[] light = new long[across * (height + 2 * REACH)];
        int[] row = new int[around.width()];
        boolean anyGlows = false;
        for (int y = around.y(); y < around.bottom(); y += stride) {
            cells.readRow(around.x(), y, row.length, row);
            int index = ((y - area.y()) / stride + REACH) * across + (around.x() - area.x()) / stride + REACH;
            for (int i = 0; i < row.length; i += stride) {
                light[index] = lights[Cell.material(row[i])];
                anyGlows |= light[index++] != 0;
            }
        }
        if (!anyGlows) {
            return;
        }
        long[] sources = light.clone();
        blur(light, across);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                // A glowing cell keeps its own colour, so that it stays brighter than what it lights.
                if (light[y * across + x] != 0 && sources[(y + REACH) * across + x + REACH] == 0) {
                    pixels[y * width + x] = lit(pixels[y * width + x], light[y * across + x]);
                }
            }
        }
    }

    /** Two sums over a box in each direction give a light that fades evenly. The result moves up and left by {@link #REACH}. */
    private static void blur(long[] light, int across) {
        sumBoxes(light, 1);
        sumBoxes(light, 1);
        for (int i = 0; i < light.length; i++) {
            light[i] = light[i] >>> SHRINK_BITS & SHRUNK_MASK;
        }
        sumBoxes(light, across);
        sumBoxes(light, across);
    }

    /** Replaces each number with the sum of {@link #BOX} numbers that start there and are {@code step} apart. */
    private static void sumBoxes(long[] light, int step) {
        for (int size = 1; size < BOX; size *= 2) {
            int offset = size * step;
            for (int i = 0; i + offset < light.length; i++) {
                light[i] += light[i + offset];
            }
        }
    }

    private static int lit(int color, long light) {
        int amount = (int) (light >>> AMOUNT_SHIFT);
        // The square root makes a few cells visible, without letting a lake of lava hide everything near it.
        double share = MAX_SHARE * Math.sqrt((double) amount / FULL_LIGHT);
        int argb = 0xff000000;
        for (int channel = 0; channel < 3; channel++) {
            double glow = 255.0 * (light >>> (channel * CHANNEL_BITS) & CHANNEL_MASK) / amount;
            argb |= (int) ((color >> (channel * Byte.SIZE) & 0xff) * (1 - share) + glow * share)
                    << (channel * Byte.SIZE);
        }
        return argb;
    }

    private static long lightOf(int rgb) {
        long light = 255L << AMOUNT_SHIFT;
        for (int channel = 0; channel < 3; channel++) {
            light |= (long) (rgb >> (channel * Byte.SIZE) & 0xff) << (channel * CHANNEL_BITS);
        }
        return light;
    }
}
