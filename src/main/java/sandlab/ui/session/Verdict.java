package sandlab.ui.session;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import sandlab.experiment.Difference;
import sandlab.experiment.Figures;

/** What comparing the panes has shown, in words. */
public record Verdict(Tone tone, String headline, String detail) {
    public enum Tone {
        NEUTRAL,
        IDENTICAL,
        /** The panes have different rules, and so different cells. */
        EXPECTED,
        FAULT
    }

    public static Verdict of(Frame frame) {
        if (frame.firstDifference().isPresent()) {
            return new Verdict(
                    Tone.FAULT, "Cells differ", place(frame.firstDifference().get()));
        }
        if (frame.firstExpectedDifference().isPresent()) {
            return new Verdict(
                    Tone.EXPECTED,
                    "Different rules, different cells",
                    "as expected, " + place(frame.firstExpectedDifference().get()));
        }
        String step = Figures.count(frame.step());
        if (frame.panes().size() == 1) {
            return new Verdict(Tone.NEUTRAL, "Step " + step, frame.step() == 0 ? "" : visited(frame.lastPane()));
        }
        return new Verdict(Tone.IDENTICAL, "Identical at step " + step, race(frame));
    }

    private static String place(Difference difference) {
        return "first at step " + Figures.count(difference.step()) + " in cell " + difference.cell();
    }

    /** Sets the fastest of the other panes against the first. */
    private static String race(Frame frame) {
        List<PaneFrame> panes = frame.panes();
        if (frame.lastPane().samples().isEmpty()) {
            return "";
        }
        int best = IntStream.range(1, panes.size())
                .boxed()
                .min(Comparator.comparingLong(pane -> panes.get(pane).recent(StepSample::nanos)))
                .orElseThrow();
        String speed = Figures.speedUp(
                (double) panes.get(0).recent(StepSample::nanos),
                (double) panes.get(best).recent(StepSample::nanos),
                "×");
        return frame.setup().label(best) + " is " + speed + " · " + visited(panes.get(best));
    }

    private static String visited(PaneFrame pane) {
        double percent = 100.0
                * pane.recent(StepSample::cellsVisited)
                / pane.layout().world().area();
        return String.format(Locale.ROOT, percent > 0 && percent < 10 ? "%.1f" : "%.0f", percent)
                + "% of cells visited";
    }
}
