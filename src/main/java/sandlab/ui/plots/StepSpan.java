package sandlab.ui.plots;

import java.util.List;
import sandlab.session.Frame;
import sandlab.session.PaneFrame;
import sandlab.session.RecentSamples;
import sandlab.session.StepSample;

/** The steps that the plots show, both ends included, and the part of them that was warm-up. */
record StepSpan(int first, int last, int warmUpFrom, int warmUpUntil) {
    static StepSpan of(PaneFrame pane) {
        List<StepSample> samples = pane.samples();
        int start = samples.isEmpty() ? pane.step() : samples.get(0).step() - 1;
        int warmUps = (int) samples.stream().filter(StepSample::isWarmUp).count();
        return new StepSpan(start, start + RecentSamples.STEPS, start, start + warmUps);
    }

    /** For all panes on one axis. In a race they are at different steps, so each one's latest are counted from 0. */
    static StepSpan of(Frame frame) {
        return frame.isRace() ? new StepSpan(0, RecentSamples.STEPS, 0, 0) : of(frame.lastPane());
    }

    /** From 0 at the first step to 1 at the last. */
    double fractionAt(double step) {
        return (step - first) / (last - first);
    }
}
