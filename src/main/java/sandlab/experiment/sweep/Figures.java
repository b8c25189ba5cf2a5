package sandlab.experiment.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.document.SweepPlot;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.picture.Graph;
import sandlab.picture.GraphSvg;
import sandlab.text.EnumNames;

/** Puts the graphs of a sweep on its page, and writes each as an SVG file beside its data. */
final class Figures {
    private final SweepFolder folder;
    private final HtmlPage page;
    private final List<List<?>> fitRows = new ArrayList<>();

    private Figures(SweepFolder folder, HtmlPage page) {
        this.folder = folder;
        this.page = page;
    }

    static void write(List<Figure> figures, SweepFolder folder, HtmlPage page) {
        var writer = new Figures(folder, page);
        folder.clearGraphs();
        for (int i = 0; i < figures.size(); i++) {
            writer.add(figures.get(i), "graph-" + (i + 1));
        }
        if (!writer.fitRows.isEmpty()) {
            OutputFile.save(folder.graphFile(SweepFolder.FITS), file -> {
                file.writeLine(
                        "graph,curve,law,points,from,to,slope,slopeLow,slopeHigh,intercept,interceptLow,interceptHigh");
                writer.fitRows.forEach(row -> file.writeLine(Csv.row(row)));
            });
        }
    }

    private void add(Figure figure, String name) {
        Graph graph = figure.graph();
        page.element("h3", graph.title());
        if (graph.isEmpty()) {
            page.note(
                    "No run has a value for this graph. A plot needs a column such as centre.x, step times need --timed, avalanches need --avalanches, a logarithmic axis needs values above 0, and a speed-up needs its baseline among the values.");
            figure.notes().forEach(page::note);
            return;
        }
        OutputFile.save(folder.graphFile(name + ".csv"), graph::writeTable);
        draw(graph).ifPresent(svg -> {
            page.image("graph", "svg+xml", svg, graph.yLabel() + " against " + graph.xLabel());
            OutputFile.save(folder.graphFile(name + ".svg"), file -> file.write(out -> out.write(svg)));
        });
        addFits(figure.fits(), name);
        List<String> notes = new ArrayList<>(figure.notes());
        if (graph.curves().stream().flatMap(curve -> curve.marks().stream()).anyMatch(Graph.Mark::lacksSeeds)) {
            notes.add(
                    "At a point with a cross, some runs are missing, have failed, or have no value. It shows only the other runs.");
        }
        if (graph.curves().stream()
                .anyMatch(curve -> curve.style() == Graph.Style.THEORY && curve.color() != Graph.BLACK)) {
            notes.add("A dashed theory has the colour of the points that it predicts.");
        }
        notes.add("The picture and its data are " + name + ".svg and " + name + ".csv, in the folder "
                + SweepFolder.GRAPHS + ".");
        page.note(String.join(" ", notes));
    }

    /** A graph that cannot be drawn becomes a note: a compute node may have no fonts, but must still write a report. */
    private Optional<byte[]> draw(Graph graph) {
        try {
            return Optional.of(GraphSvg.of(graph));
        } catch (IOException | LinkageError | InternalError | RuntimeException e) {
            page.note("This graph could not be drawn (" + e
                    + "). If this machine has no fonts, run the same command on a machine with fonts.");
            return Optional.empty();
        }
    }

    private void addFits(List<Fit> fits, String graph) {
        if (fits.isEmpty()) {
            return;
        }
        boolean power = fits.get(0).law() == SweepPlot.Law.POWER;
        page.within("table", () -> {
            page.row(
                    "th",
                    Stream.of(
                            power ? "Fit of y = factor · x ^ exponent" : "Fit of y = intercept + slope · x",
                            (power ? "exponent" : "slope") + " (95% interval)",
                            (power ? "factor" : "intercept") + " (95% interval)",
                            "points"));
            fits.forEach(fit -> page.row(
                    "td",
                    Stream.of(fit.curve(), fit.slope(), fit.intercept(), fit.points())
                            .map(String::valueOf)));
        });
        fits.forEach(fit -> fitRows.add(List.of(
                graph,
                fit.curve(),
                EnumNames.of(fit.law()),
                fit.points(),
                fit.from(),
                fit.to(),
                fit.slope().value(),
                fit.slope().low(),
                fit.slope().high(),
                fit.intercept().value(),
                fit.intercept().low(),
                fit.intercept().high())));
    }
}
