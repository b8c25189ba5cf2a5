package sandlab.picture;

import java.util.List;
import java.util.stream.IntStream;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.text.EnumNames;

/**
 * A graph of a sweep's means, with error bars, theories and fits. {@link GraphSvg} draws it without a display.
 *
 * @param categories the labels at x = 0, 1, …, or empty if x is numeric
 */
public record Graph(
        String title,
        String xLabel,
        String yLabel,
        List<String> categories,
        boolean logX,
        boolean logY,
        List<Curve> curves) {
    /** The colour of a theory that belongs to no single curve. */
    public static final int BLACK = -1;

    /** More markers than this would hide the line of a curve. */
    private static final int MAX_MARKERS = 60;

    /** The most error bars that a dense curve gets. */
    private static final int DENSE_BARS = 20;

    /**
     * A point of a curve. Its error bar goes from {@code low} to {@code high}, which are NaN if it has none.
     *
     * @param missingSeeds how many of the sweep's seeds gave no value for this point
     */
    public record Mark(double x, double y, double low, double high, int missingSeeds) {
        /** Creates a point that has no error bar. */
        public Mark(double x, double y) {
            this(x, y, Double.NaN, Double.NaN, 0);
        }

        public boolean hasBar() {
            return low < high && Double.isFinite(y + low + high);
        }

        /** Whether the point has a value, but not from all seeds. */
        public boolean lacksSeeds() {
            return missingSeeds > 0 && Double.isFinite(y);
        }
    }

    public enum Style {
        MEASURED,
        /** Measured values that are too many for markers. Only some of them get an error bar. */
        DENSE,
        THEORY,
        FIT
    }

    /** A line in the graph. {@code color} is the position of the measured curve whose colour it has, or {@link #BLACK}. */
    public record Curve(String name, Style style, int color, List<Mark> marks) {
        public static Curve measured(String name, int color, List<Mark> marks) {
            return new Curve(name, marks.size() > MAX_MARKERS ? Style.DENSE : Style.MEASURED, color, marks);
        }

        /** Returns the marks that get a marker or an error bar. In a dense curve, they are evenly spaced, and end with the last. */
        public List<Mark> spacedMarks() {
            int every = style == Style.DENSE ? marks.size() / DENSE_BARS + 1 : 1;
            return IntStream.range(0, marks.size())
                    .filter(i -> (marks.size() - 1 - i) % every == 0)
                    .mapToObj(marks::get)
                    .toList();
        }

        public boolean isMeasured() {
            return style == Style.MEASURED || style == Style.DENSE;
        }
    }

    /** Returns whether the graph has no measured value to show. */
    public boolean isEmpty() {
        return curves.stream()
                .filter(Curve::isMeasured)
                .flatMap(curve -> curve.marks.stream())
                .noneMatch(this::canShow);
    }

    public boolean canShow(Mark mark) {
        return Double.isFinite(mark.x + mark.y) && (!logX || mark.x > 0) && (!logY || mark.y > 0);
    }

    public Graph withCurves(List<Curve> others) {
        return new Graph(title, xLabel, yLabel, categories, logX, logY, others);
    }

    /** Writes one row for each point. A theory or a fit also names the measured curve that it belongs to. */
    public void writeTable(OutputFile file) {
        file.writeLine("curve,kind,label,x,y,ci95Low,ci95High,missingSeeds");
        for (Curve curve : curves) {
            String owner = curve.color == BLACK ? "" : curves.get(curve.color).name;
            for (Mark mark : curve.marks) {
                Object x =
                        categories.isEmpty() || mark.x != Math.rint(mark.x) || mark.x < 0 || mark.x >= categories.size()
                                ? mark.x
                                : categories.get((int) mark.x);
                file.writeLine(Csv.row(List.of(
                        owner,
                        curve.isMeasured() ? "measured" : EnumNames.of(curve.style),
                        curve.name,
                        x,
                        mark.y,
                        mark.low,
                        mark.high,
                        curve.isMeasured() ? mark.missingSeeds : "")));
            }
        }
    }
}
