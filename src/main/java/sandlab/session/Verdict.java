package sandlab.session;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import sandlab.scenario.Scenario;
import sandlab.sim.Difference;
import sandlab.text.NumberFormats;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.RaceProgress;
import sandlab.workspace.Smoothing;
import sandlab.workspace.StepSample;

/** The result of comparing the panes, as text for the user. */
public record Verdict(Tone tone, String headline, String detail) {
    public enum Tone {
        NEUTRAL,
        IDENTICAL,
        /** The panes have different rules, seeds or paint, so their cells are expected to differ. */
        EXPECTED,
        FAULT
    }

    /** Without {@code timings}, only a race speaks of speed. */
    public static Verdict of(Frame frame, boolean timings) {
        if (frame.isRace()) {
            return ofRace(frame);
        }
        Optional<String> place = frame.notableDifference().map(Verdict::describePlace);
        if (place.isPresent()) {
            return frame.firstDifference().isPresent()
                    ? new Verdict(Tone.FAULT, "Cells differ", place.get())
                    : new Verdict(Tone.EXPECTED, "Different settings, different cells", "as expected, " + place.get());
        }
        String step = NumberFormats.count(frame.step());
        if (frame.panes().size() == 1) {
            PaneFrame pane = frame.lastPane();
            return new Verdict(
                    Tone.NEUTRAL, "Step " + step, pane.samples().isEmpty() || !timings ? "" : describeVisited(pane));
        }
        return new Verdict(Tone.IDENTICAL, "Identical at step " + step, timings ? describeSpeeds(frame) : "");
    }

    private static Verdict ofRace(Frame frame) {
        List<RaceProgress> raceProgress = frame.raceProgress();
        List<Integer> order = IntStream.range(0, raceProgress.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        pane -> raceProgress.get(pane).nanosPerStep()))
                .toList();
        RaceProgress first = raceProgress.get(order.get(0));
        String leader = quotedName(frame, order.get(0));
        if (first.step() == 0) {
            return new Verdict(Tone.NEUTRAL, "Race", "each pane gets the same time");
        }
        String lead = NumberFormats.speedBeside(
                raceProgress.get(order.get(1)).nanosPerStep(), first.nanosPerStep(), quotedName(frame, order.get(1)));
        if (!frame.isRaceOver()) {
            return new Verdict(Tone.NEUTRAL, leader + (first.hasFinished() ? " has won" : " leads"), lead);
        }
        if (raceProgress.stream().map(RaceProgress::hash).distinct().count() == 1) {
            return new Verdict(Tone.IDENTICAL, leader + " has won", lead + " · all ended with the same hash");
        }
        List<Scenario> scenarios =
                frame.panes().stream().map(PaneFrame::scenario).toList();
        BiPredicate<Integer, Integer> disagree = (one, other) -> scenarios
                        .get(one)
                        .isSameRunAs(scenarios.get(other))
                && raceProgress.get(one).step() == raceProgress.get(other).step()
                && !raceProgress.get(one).hash().equals(raceProgress.get(other).hash());
        boolean fault = order.stream().anyMatch(one -> order.stream().anyMatch(other -> disagree.test(one, other)));
        return new Verdict(fault ? Tone.FAULT : Tone.EXPECTED, leader + " has won", lead + " · the hashes differ");
    }

    private static String describePlace(Difference difference) {
        return "first at step " + NumberFormats.count(difference.step()) + " in cell " + difference.cell();
    }

    /** Compares the speed of the first pane with the fastest of the other panes. */
    private static String describeSpeeds(Frame frame) {
        List<PaneFrame> panes = frame.panes();
        if (frame.lastPane().samples().isEmpty()) {
            return "";
        }
        if (panes.stream().allMatch(pane -> pane.recentMedian(StepSample::cellsVisited) == 0)) {
            return "all chunks are asleep";
        }
        double[] nanos = panes.stream().mapToDouble(PaneFrame::typicalStepNanos).toArray();
        int best = 1;
        for (int pane = 2; pane < nanos.length; pane++) {
            best = nanos[pane] < nanos[best] ? pane : best;
        }
        String speed = NumberFormats.speedBeside(nanos[0], nanos[best], quotedName(frame, 0));
        if (panes.get(0).samples().size() < Smoothing.STEPS) {
            return describeVisited(panes.get(best)); // So few steps cannot give a fair speed-up.
        }
        return quotedName(frame, best) + " is " + speed + " · " + describeVisited(panes.get(best));
    }

    /** A name of several words needs quotes inside a sentence. */
    private static String quotedName(Frame frame, int pane) {
        String name = frame.names().get(pane);
        return name.contains(" ") ? "“" + name + "”" : name;
    }

    private static String describeVisited(PaneFrame pane) {
        long visited = pane.lastSample().map(StepSample::cellsVisited).orElse(0L);
        double percent = 100.0 * visited / pane.layout().world().area();
        String format = percent > 0 && percent < 10 ? "%.1f" : "%.0f";
        return String.format(Locale.ROOT, format, percent) + "% of cells visited";
    }
}
