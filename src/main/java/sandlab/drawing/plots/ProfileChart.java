package sandlab.drawing.plots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.drawing.Inks;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Vec;
import sandlab.material.CellValue;
import sandlab.session.Session;
import sandlab.text.NumberFormats;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;

/** Plots the numbers of the cells along a line: the value that colours the cells, for each pane, or else all values of the first pane. */
public final class ProfileChart extends Chart {
    /** One line of the plot. It has a number for each of {@link #cells}. */
    public record Profile(Key key, List<Float> numbers) {}

    public ProfileChart(Session session) {
        super(session);
    }

    /** Returns the cells of the line that are in the world, from its start to its end. */
    public List<Point> cells() {
        Line line = session.view().line();
        int dx = line.to().x() - line.from().x();
        int dy = line.to().y() - line.from().y();
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(i -> (double) i / Math.max(1, steps))
                .mapToObj(share -> new Point(
                        line.from().x() + (int) Math.round(share * dx),
                        line.from().y() + (int) Math.round(share * dy)))
                .filter(session.frame().lastPane().layout().world()::contains)
                .toList();
    }

    /** Whether the plot's horizontal axis is x. For a steep line, it is y. */
    public boolean isAlongX() {
        Line line = session.view().line();
        return Math.abs(line.to().x() - line.from().x())
                >= Math.abs(line.to().y() - line.from().y());
    }

    public int positionOf(Point cell) {
        return isAlongX() ? cell.x() : cell.y();
    }

    public List<Profile> profiles() {
        Frame frame = session.frame();
        List<Point> cells = cells();
        String shown = session.view().show().get();
        boolean byPane = frame.panes().size() > 1 && !shown.equals(CellValue.NOT_SHOWN);
        List<Profile> profiles = new ArrayList<>();
        for (int index = 0; index < (byPane ? frame.panes().size() : 1); index++) {
            PaneFrame pane = frame.panes().get(index);
            for (CellValue value : pane.scenario().automaton().values()) {
                if (shown.equals(CellValue.NOT_SHOWN) || shown.equals(value.name())) {
                    profiles.add(new Profile(
                            byPane
                                    ? keyOfPane(frame, index)
                                    : new Key(value.name(), value.name(), Inks.ofLine(profiles.size())),
                            cells.stream()
                                    .map(at -> pane.cells().numberAt(value, at.x(), at.y()))
                                    .toList()));
                }
            }
        }
        return profiles;
    }

    @Override
    List<String> plot(PlotPen pen, Frame frame) {
        List<Point> cells = cells();
        List<Profile> profiles = profiles();
        if (cells.isEmpty() || profiles.isEmpty()) {
            pen.write("Draw a line with the ruler", pen.width() / 2.0, pen.height() / 2.0, PlotPen.Anchor.CENTRE);
            return List.of();
        }
        double first = cells.stream().mapToInt(this::positionOf).min().orElseThrow();
        double last = first + Math.max(1, cells.size() - 1);
        var across = new Axis(first, last, false, List.of(first, last), NumberFormats::plain);
        Axis up = Axis.linear(
                profiles.stream()
                        .flatMap(profile -> profile.numbers.stream())
                        .mapToDouble(Float::doubleValue)
                        .summaryStatistics(),
                0,
                NumberFormats::brief);
        drawAxes(pen, profiles.stream().map(Profile::key).toList(), across, up, isAlongX() ? "x" : "y");
        drawGrid(pen, up);
        for (Profile profile : profiles) {
            pen.line(
                    IntStream.range(0, cells.size())
                            .mapToObj(i -> new Vec(x(across, positionOf(cells.get(i))), y(up, profile.numbers.get(i))))
                            .toList(),
                    pen.lineHeight() / 8,
                    profile.key.color());
        }
        return mouse().map(at -> {
                    int nearest = IntStream.range(0, cells.size())
                            .boxed()
                            .min(Comparator.comparingDouble(
                                    i -> Math.abs(x(across, positionOf(cells.get(i))) - at.x())))
                            .orElseThrow();
                    drawUpright(pen, x(across, positionOf(cells.get(nearest))), Inks.TEXT);
                    return Stream.concat(
                                    Stream.of(cells.get(nearest).toString()),
                                    profiles.stream()
                                            .map(one -> one.key.name() + ": "
                                                    + NumberFormats.brief(one.numbers.get(nearest))))
                            .toList();
                })
                .orElse(List.of());
    }
}
