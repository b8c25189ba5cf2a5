package sandlab.ui.plots;

import java.util.List;
import sandlab.ui.session.Frame;
import sandlab.ui.session.SampleWindow;
import sandlab.ui.session.StepSample;

/** The steps that the plots show, both ends included, and the part of them that was warm-up. */
record StepSpan(int first, int last, int warmUpFrom, int warmUpUntil) {
    static StepSpan of(Frame frame) {
        List<StepSample> samples = frame.lastPane().samples();
        int start = samples.isEmpty() ? frame.step() : samples.get(0).step() - 1;
        int warmUps = (int) samples.stream().filter(StepSample::isWarmUp).count();
        return new StepSpan(start, start + SampleWindow.STEPS, start, start + warmUps);
    }

    /** From 0 at the first step to 1 at the last. */
    double share(double step) {
        return (step - first) / (last - first);
    }
}
