package sandlab.session;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import sandlab.experiment.Difference;
import sandlab.text.NumberFormats;

/** What comparing the panes has shown, in words. */
public record Verdict(Tone tone, String headline, String detail) {
    public enum Tone {
        NEUTRAL,
        IDENTICAL,
        /** The panes have different rules, seeds or paint, and so different cells. */
        EXPECTED,
        FAULT
    }

    public static Verdict of(Frame frame) {
        if (frame.isRace()) {
            return ofRace(frame);
        }
        if (frame.firstDifference().isPresent()) {
            return new Verdict(
                    Tone.FAULT, "Cells differ", place(frame.firstDifference().get()));
        }
        if (frame.firstExpectedDifference().isPresent()) {
            return new Verdict(
                    Tone.EXPECTED,
                    "Different settings, different cells",
                    "as expected, " + place(frame.firstExpectedDifference().get()));
        }
        String step = NumberFormats.count(frame.step());
        if (frame.panes().size() == 1) {
            return new Verdict(
                    Tone.NEUTRAL,
                    "Step " + step,
                    frame.lastPane().samples().isEmpty() ? "" : visited(frame.lastPane()));
        }
        return new Verdict(Tone.IDENTICAL, "Identical at step " + step, speeds(frame));
    }

    private static Verdict ofRace(Frame frame) {
        List<RaceProgress> raceProgress = frame.raceProgress();
        List<Integer> order = IntStream.range(0, raceProgress.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        pane -> raceProgress.get(pane).nanosPerStep()))
                .toList();
        RaceProgress first = raceProgress.get(order.get(0));
        String leader = frame.setup().label(order.get(0));
        if (first.step() == 0) {
            return new Verdict(Tone.NEUTRAL, "Race", "each pane gets the same time");
        }
        String lead = NumberFormats.speedUp(raceProgress.get(order.get(1)).nanosPerStep(), first.nanosPerStep(), "×")
                + " than " + frame.setup().label(order.get(1));
        if (!raceProgress.stream().allMatch(RaceProgress::hasFinished)) {
            return new Verdict(Tone.NEUTRAL, leader + (first.hasFinished() ? " has won" : " leads"), lead);
        }
        if (raceProgress.stream().map(RaceProgress::hash).distinct().count() == 1) {
            return new Verdict(Tone.IDENTICAL, leader + " has won", lead + " · all ended with the same hash");
        }
        List<PaneFrame> panes = frame.panes();
        BiPredicate<Integer, Integer> disagree = (one, other) -> panes.get(one)
                        .scenario()
                        .isSameRunAs(panes.get(other).scenario())
                && raceProgress.get(one).step() == raceProgress.get(other).step()
                && !raceProgress.get(one).hash().equals(raceProgress.get(other).hash());
        boolean fault = order.stream().anyMatch(one -> order.stream().anyMatch(other -> disagree.test(one, other)));
        return new Verdict(fault ? Tone.FAULT : Tone.EXPECTED, leader + " has won", lead + " · the hashes differ");
    }

    private static String place(Difference difference) {
        return "first at step " + NumberFormats.count(difference.step()) + " in cell " + difference.cell();
    }

    /** Sets the fastest of the other panes against the first. */
    private static String speeds(Frame frame) {
        List<PaneFrame> panes = frame.panes();
        if (frame.lastPane().samples().isEmpty()) {
            return "";
        }
        if (panes.stream().allMatch(pane -> pane.recent(StepSample::cellsVisited) == 0)) {
            return "all chunks sleep";
        }
        int best = IntStream.range(1, panes.size())
                .boxed()
                .min(Comparator.comparingLong(pane -> panes.get(pane).recent(StepSample::nanos)))
                .orElseThrow();
        String speed = NumberFormats.speedUp(
                (double) panes.get(0).recent(StepSample::nanos),
                (double) panes.get(best).recent(StepSample::nanos),
                "×");
        return frame.setup().label(best) + " is " + speed + " · " + visited(panes.get(best));
    }

    private static String visited(PaneFrame pane) {
        double percent = 100.0
                * pane.lastSample().map(StepSample::cellsVisited).orElse(0L)
                / pane.layout().world().area();
        return String.format(Locale.ROOT, percent > 0 && percent < 10 ? "%.1f" : "%.0f", percent)
                + "% of cells visited";
    }
}
