package sandlab.ui.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import sandlab.io.picture.PlotFile;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.session.Setup;
import sandlab.session.StepSample;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Look;

/** The lines that each plot takes from a frame. */
final class PlotLines {
    private PlotLines() {}

    static List<StepChart.PlotLine> byPane(Frame frame, ToDoubleFunction<StepSample> value) {
        return IntStream.range(0, frame.panes().size())
                .mapToObj(pane -> ofPane(frame, pane, frame.setup().label(pane), value))
                .toList();
    }

    /** The last pane's step time, split up. */
    static List<StepChart.PlotLine> byPart(Frame frame) {
        List<StepSample> samples = frame.lastPane().samples();
        int last = frame.panes().size() - 1;
        String suffix = last > 0 ? " in " + frame.setup().label(last) : "";
        return List.of(
                new StepChart.PlotLine(
                        "automaton" + suffix,
                        Colors.ofPane(0),
                        samples,
                        sample -> sample.nanos() - sample.bodies().nanos()),
                new StepChart.PlotLine(
                        "colliders",
                        Colors.ofPane(1),
                        samples,
                        sample -> sample.bodies().colliderNanos()),
                new StepChart.PlotLine(
                        "physics",
                        Colors.ofPane(2),
                        samples,
                        sample -> sample.bodies().physicsNanos()),
                new StepChart.PlotLine(
                        "particles",
                        Colors.ofPane(3),
                        samples,
                        sample -> sample.bodies().particleNanos()));
    }

    static List<StepChart.PlotLine> ofChunk(Frame frame, PaneCell paneCell) {
        return IntStream.range(0, frame.panes().size())
                .mapToObj(pane -> {
                    int chunk = paneCell.chunkIn(frame.panes().get(pane).layout());
                    return ofPane(
                            frame, pane, Setup.letter(pane) + " chunk " + chunk, sample -> sample.nanosOfChunk(chunk));
                })
                .toList();
    }

    /** The first pane's materials, leaving out those that it has none of and the solids that stay as they are. */
    static List<StepChart.PlotLine> byMaterial(Frame frame, Look look) {
        PaneFrame pane = frame.panes().get(0);
        return look.colored(pane.scenario().materials()).matter().stream()
                .filter(material -> {
                    var counts = pane.samples().stream()
                            .mapToLong(sample -> sample.count(material))
                            .summaryStatistics();
                    return counts.getMax() > (material.canMove() ? 0 : counts.getMin());
                })
                .map(material -> new StepChart.PlotLine(
                        material.name(), Colors.of(material), pane.samples(), sample -> sample.count(material)))
                .toList();
    }

    /** The first pane's, in the steps in which each has a value. */
    static List<StepChart.PlotLine> byProbe(Frame frame, Predicate<String> wanted) {
        PaneFrame pane = frame.panes().get(0);
        List<String> columns = pane.lastSample().stream()
                .flatMap(sample -> sample.probes().keySet().stream())
                .filter(wanted)
                .toList();
        return IntStream.range(0, columns.size())
                .mapToObj(i -> {
                    ToDoubleFunction<StepSample> value =
                            sample -> sample.probes().getOrDefault(columns.get(i), Double.NaN);
                    Color color = Colors.ofPane(i % Setup.MAX_COMPARED)
                            .deriveColor(40.0 * Math.floorDiv(i, Setup.MAX_COMPARED), 1, 1, 1);
                    return new StepChart.PlotLine(
                            columns.get(i),
                            color,
                            pane.samples().stream()
                                    .filter(sample -> !Double.isNaN(value.applyAsDouble(sample)))
                                    .toList(),
                            value);
                })
                .toList();
    }

    /** A row for each chunk of each pane, with the steps in which it was awake. */
    static PlotFile timePerChunk(Frame frame) {
        List<PlotFile.Series> rows = new ArrayList<>();
        for (int index = 0; index < frame.panes().size(); index++) {
            PaneFrame pane = frame.panes().get(index);
            int first = rows.size();
            for (int chunk = 0; chunk < pane.layout().count(); chunk++) {
                rows.add(new PlotFile.Series(frame.setup().label(index) + ", chunk " + chunk, 0, new TreeMap<>()));
            }
            for (StepSample sample : pane.samples()) {
                for (int visit = 0; visit < sample.visits(); visit++) {
                    rows.get(first + sample.chunkOfVisit(visit)).values().put(sample.step(), (double)
                            sample.nanosOfVisit(visit));
                }
            }
        }
        return new PlotFile("Time per chunk", PlotFile.TIME, PlotFile.Style.HEAT, rows);
    }

    private static StepChart.PlotLine ofPane(Frame frame, int pane, String name, ToDoubleFunction<StepSample> value) {
        return new StepChart.PlotLine(
                name, Colors.ofPane(pane), frame.panes().get(pane).samples(), value);
    }
}
