package sandlab.palette;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sandlab.body.state.BodyState;
import sandlab.body.state.Particle;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.sim.Simulation;

/** An image of a world with its bodies and particles, stored row by row as 0xAARRGGBB. */
public final class Picture {
    private static final double RIM_SHADE = 0.7;

    private final Rect area;
    private final int stride;
    private final int width;
    private final int height;
    private final int[] pixels;

    /** Makes room for one pixel for every {@code stride}th cell, in x and in y. */
    private Picture(Rect area, int stride) {
        this.area = area;
        this.stride = stride;
        width = Palette.pixelsFor(area.width(), stride);
        height = Palette.pixelsFor(area.height(), stride);
        pixels = new int[width * height];
    }

    /** Draws only the cells, each in the {@linkplain Materials#flatColors flat colour} of its material. */
    public static Picture flat(Simulation run, Rect area, int stride) {
        var picture = new Picture(area, stride);
        List<Integer> colors = run.scenario().materials().flatColors();
        Arrays.setAll(
                picture.pixels,
                i -> 0xff000000
                        | colors.get(run.cells()
                                .materialAt(
                                        area.x() + i % picture.width * stride, area.y() + i / picture.width * stride)));
        return picture;
    }

    /** Draws a run with one pixel for each cell. */
    public static Picture of(Simulation run) {
        return of(run, 1, CellValue.NOT_SHOWN);
    }

    /** Draws a whole run. {@code shown} names the value that colours it. */
    public static Picture of(Simulation run, int stride, String shown) {
        return of(run, run.cells().extent(), stride, ValueColors.of(run, shown));
    }

    public static Picture of(Simulation run, Rect area, int stride, Optional<ValueColors> shown) {
        CellStore cells = run.cells();
        var picture = new Picture(area, stride);
        var palette = new Palette(run.scenario().materials());
        palette.render(cells, area, stride, picture.pixels);
        if (shown.isPresent()) {
            shown.get().addTo(cells, area, stride, picture.pixels);
        } else {
            Incandescence.addTo(run.scenario().automaton(), cells, area, stride, picture.pixels);
            if (Glow.isIn(run)) {
                new Glow(run.scenario().materials()).addTo(cells, area, stride, picture.pixels);
            }
        }
        run.offGrid()
                .bodies()
                .forEach(body -> picture.draw(
                        body, Incandescence.colorOf(body, run.scenario().automaton(), shown), cells.bounds()));
        for (Particle particle : run.offGrid().particles()) {
            Point at = particle.at().cell();
            int usual = palette.color(particle.cell(), at.x(), at.y());
            picture.put(
                    at.x(),
                    at.y(),
                    shown.map(colors -> colors.colorOf(
                                    particle.grain(), usual, cells.values().all()))
                            .orElse(usual));
        }
        return picture;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int[] pixels() {
        return pixels;
    }

    /** Draws a body with a darker rim, so that touching bodies can be told apart. */
    private void draw(BodyState body, int color, Rect world) {
        Region covered = body.silhouette().cellsIn(world);
        Set<Point> inside = new HashSet<>();
        covered.forEach((x, y) -> inside.add(new Point(x, y)));
        covered.forEach((x, y) -> {
            boolean rim = !inside.containsAll(
                    List.of(new Point(x - 1, y), new Point(x + 1, y), new Point(x, y - 1), new Point(x, y + 1)));
            put(x, y, Palette.scale(color, rim ? RIM_SHADE : 1));
        });
    }

    private void put(int x, int y, int color) {
        if (area.contains(x, y)) {
            pixels[(y - area.y()) / stride * width + (x - area.x()) / stride] = color;
        }
    }
}
