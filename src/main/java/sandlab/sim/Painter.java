package sandlab.sim;

import java.util.List;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.scenario.Paint;

/** Turns paint into cells. */
public final class Painter {
    @FunctionalInterface
    public interface Surface {
        void put(int x, int y, int material);
    }

    private Painter() {}

    /** The paint that a scenario starts with, as far as it falls in an area. Later paint covers earlier paint. */
    public static void applyFirst(List<Paint> coats, Rect area, long seed, Surface surface) {
        var dice = new Dice(seed, 0);
        for (int coat = 0; coat < coats.size(); coat++) {
            apply(coats.get(coat), coat, area, dice, Purpose.FILL, surface);
        }
    }

    /** Each coat of a step has its own number for the dice, so that two partial fills do not coincide. */
    static void apply(Paint paint, int coat, Rect limits, Dice dice, Purpose purpose, Surface surface) {
        Rect area = paint.bounds().intersection(limits);
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int material = paint.materialAt(x, y);
                if (material != Paint.NOTHING && dice.happens(purpose, paint.fill(), coat, x, y)) {
                    surface.put(x, y, material);
                }
            }
        }
    }
}
