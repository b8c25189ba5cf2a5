package sandlab.ui.plots;

import java.util.List;
import sandlab.session.Frame;
import sandlab.session.PaneFrame;
import sandlab.session.RecentSamples;
import sandlab.session.StepSample;

/** The range of steps that the plots show, including both ends, and the warm-up steps within that range. */
record StepSpan(int first, int last, int warmUpFrom, int warmUpUntil) {
    static StepSpan of(PaneFrame pane) {
        List<StepSample> samples = pane.samples();
        int start = samples.isEmpty() ? pane.step() : samples.get(0).step() - 1;
        int warmUps = (int) samples.stream().filter(StepSample::isWarmUp).count();
        return new StepSpan(start, start + RecentSamples.MAX_STEPS, start, start + warmUps);
    }

    /** Returns a range for all panes. In a race they are at different steps, so each pane's samples count from 0. */
    static StepSpan of(Frame frame) {
        return frame.isRace() ? new StepSpan(0, RecentSamples.MAX_STEPS, 0, 0) : of(frame.lastPane());
    }

    /** Returns the position of a step in this range, from 0 at the first step to 1 at the last. */
    double fractionAt(double step) {
        return (step - first) / (last - first);
    }
}
