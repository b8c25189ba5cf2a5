package sandlab.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.palette.ValueColors;
import sandlab.text.NumberFormats;
import sandlab.workspace.PaneFrame;

/** Draws a box in the bottom left corner of a pane. It has the colour map with its range, and the numbers under the pointer. */
final class ValueLegend {
    private static final int FONT_SIZE = 12;
    private static final int MAP_WIDTH = 150;
    private static final int MAP_PARTS = 50;

    /** A lower pane has no room for the box. */
    private static final int MIN_PANE_HEIGHT = 110;

    private ValueLegend() {}

    static void draw(WorldPen pen, PaneFrame pane, Optional<ValueColors> shown, Optional<Point> pointed) {
        Function<CellValue, Optional<Float>> numberOf =
                value -> pointed.map(at -> pane.cells().numberAt(value, at.x(), at.y()));
        List<String> lines = pane.scenario().automaton().values().stream()
                .filter(value -> isShown(value, shown)
                        || (pointed.isPresent()
                                && !(value.isTemperature()
                                        && pane.cells()
                                                        .materialAt(
                                                                pointed.get().x(),
                                                                pointed.get().y())
                                                == Material.EMPTY)))
                .sorted(Comparator.comparing(value -> isShown(value, shown)))
                .map(value -> value.name()
                        + numberOf.apply(value)
                                .map(number -> " = " + value.describe(number))
                                .orElse(value.isTemperature() ? " in °C" : ""))
                .toList();
        if (lines.isEmpty() || pen.view().height() < pen.pixels(MIN_PANE_HEIGHT)) {
            return;
        }
        int font = pen.pixels(FONT_SIZE);
        int line = font * 4 / 3;
        int gap = pen.pixels(5);
        int width = lines.stream()
                .mapToInt(text -> pen.surface.textWidth(text, font))
                .reduce(pen.pixels(MAP_WIDTH), Math::max);
        int height = line * lines.size() + (shown.isPresent() ? line + font : 0);
        var inside = new Rect(2 * gap, (int) pen.view().height() - height - 2 * gap, width, height);
        pen.surface.fill(inside.grown(gap), pen.backdrop.background.faded(0.82));
        for (int i = 0; i < lines.size(); i++) {
            pen.surface.text(lines.get(i), inside.x(), inside.y() + i * line + font * 9 / 10, font, pen.backdrop.ink);
        }
        shown.ifPresent(colors -> drawMap(
                pen,
                colors,
                new Rect(inside.x(), inside.y() + line * lines.size(), width, font),
                numberOf.apply(colors.value())));
    }

    private static boolean isShown(CellValue value, Optional<ValueColors> shown) {
        return shown.isPresent() && shown.get().value().equals(value);
    }

    /** Draws the colours in a bar, with a mark at the pointer's number, and writes the ends of the range below it. */
    private static void drawMap(WorldPen pen, ValueColors colors, Rect bar, Optional<Float> number) {
        for (int part = 0; part < MAP_PARTS; part++) {
            pen.surface.fill(
                    Rect.between(
                            bar.x() + bar.width() * part / MAP_PARTS,
                            bar.y(),
                            bar.x() + bar.width() * (part + 1) / MAP_PARTS,
                            bar.bottom()),
                    new Rgba(colors.map().at((part + 0.5f) / MAP_PARTS)));
        }
        number.ifPresent(pointed -> {
            int x = bar.x() + (int) (bar.width() * Math.max(0, Math.min(1, colors.shareOf(pointed))));
            var mark = new Rect(x - pen.pixels(1), bar.y(), 2 * pen.pixels(1), bar.height());
            pen.surface.fill(mark.grown(pen.pixels(1)), Rgba.BLACK);
            pen.surface.fill(mark, Rgba.WHITE);
        });
        int font = pen.pixels(FONT_SIZE - 1);
        int baseline = bar.bottom() + font * 5 / 4;
        String high = NumberFormats.brief(colors.range().high());
        pen.surface.text(NumberFormats.brief(colors.range().low()), bar.x(), baseline, font, pen.backdrop.label);
        String middle =
                NumberFormats.brief(colors.value().isTemperature() ? Math.rint(colors.middle()) : colors.middle());
        if (pen.surface.textWidth(middle + high + high, font) < bar.width() * 0.8) {
            pen.surface.text(
                    middle,
                    bar.x() + (bar.width() - pen.surface.textWidth(middle, font)) / 2,
                    baseline,
                    font,
                    pen.backdrop.label);
        }
        pen.surface.text(high, bar.right() - pen.surface.textWidth(high, font), baseline, font, pen.backdrop.label);
    }
}
