package sandlab.ui.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sandlab.drawing.Inks;
import sandlab.drawing.plots.PlotLine;
import sandlab.drawing.plots.ProfileChart;
import sandlab.drawing.plots.StepChart;
import sandlab.grid.Point;
import sandlab.picture.PlotFile;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.StepSample;

/** Collects the data of the live plots for an export. */
final class PlotFiles {
    private PlotFiles() {}

    /** Returns the lines of a chart, with the value of every step and no smoothing. */
    static PlotFile of(String title, StepChart chart) {
        String unit = switch (chart.quantity()) {
            case TIME -> PlotFile.TIME;
            case CELLS -> "cells";
            case PROBE -> "value";
        };
        PlotFile.Style style = chart.isLogarithmic() ? PlotFile.Style.LOGARITHMIC : PlotFile.Style.LINEAR;
        return new PlotFile(
                title,
                unit,
                style,
                chart.lines().stream().map(PlotFiles::seriesOf).toList());
    }

    static PlotFile of(String title, ProfileChart chart) {
        List<Point> cells = chart.cells();
        List<PlotFile.Series> series = new ArrayList<>();
        for (ProfileChart.Profile profile : chart.profiles()) {
            NavigableMap<Integer, Double> values = new TreeMap<>();
            IntStream.range(0, cells.size())
                    .forEach(i -> values.put(chart.positionOf(cells.get(i)), (double)
                            profile.numbers().get(i)));
            series.add(new PlotFile.Series(
                    profile.key().name(), profile.key().color().argb() & 0xffffff, values));
        }
        return new PlotFile(title, chart.isAlongX() ? "x" : "y", "value", PlotFile.Style.LINEAR, series);
    }

    /** Returns the points of the break-even plot, with the share of the cells in whole percent. */
    static PlotFile breakEven(Frame frame) {
        List<PlotFile.Series> series = new ArrayList<>();
        for (int pane = 1; pane < frame.panes().size(); pane++) {
            NavigableMap<Integer, Double> values = new TreeMap<>();
            frame.panes()
                    .get(pane)
                    .speedUps()
                    .forEach(point -> values.put((int) (100 * point.shareVisited()), point.factor()));
            series.add(new PlotFile.Series(
                    frame.names().get(pane), Inks.ofPane(pane).argb() & 0xffffff, values));
        }
        if (series.stream().anyMatch(line -> !line.values().isEmpty())) {
            series.add(new PlotFile.Series(
                    frame.names().get(0), Inks.ofPane(0).argb() & 0xffffff, new TreeMap<>(Map.of(0, 1.0, 100, 1.0))));
        }
        return new PlotFile("Break-even", "percent visited", "speed-up", PlotFile.Style.LOGARITHMIC, series);
    }

    /** Returns the heat map's data for export: a row for each chunk of each pane, with its time in each awake step. */
    static PlotFile timePerChunk(Frame frame) {
        List<PlotFile.Series> rows = new ArrayList<>();
        for (int index = 0; index < frame.panes().size(); index++) {
            PaneFrame pane = frame.panes().get(index);
            int first = rows.size();
            for (int chunk = 0; chunk < pane.layout().count(); chunk++) {
                rows.add(new PlotFile.Series(frame.names().get(index) + ", chunk " + chunk, 0, new TreeMap<>()));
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

    private static PlotFile.Series seriesOf(PlotLine line) {
        NavigableMap<Integer, Double> values = new TreeMap<>();
        line.samples().forEach(sample -> values.put(sample.step(), line.value().applyAsDouble(sample)));
        return new PlotFile.Series(line.key().name(), line.key().color().argb() & 0xffffff, values);
    }
}
