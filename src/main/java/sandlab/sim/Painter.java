package sandlab.sim;

import java.util.List;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.scenario.Paint;

/** Turns paint into cells. */
final class Painter {
    @FunctionalInterface
    interface Surface {
        void put(int x, int y, int material);
    }

    private Painter() {}

    /** Later paint covers earlier paint. Each coat has its own dice, so that two partial fills do not coincide. */
    static void apply(List<Paint> coats, Rect world, Dice dice, Purpose purpose, Surface surface) {
        for (int coat = 0; coat < coats.size(); coat++) {
            Paint paint = coats.get(coat);
            Rect area = paint.bounds().intersection(world);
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
}
