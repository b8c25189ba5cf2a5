package sandlab.experiment;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sandlab.engine.EngineSettings;
import sandlab.scenario.Scenario;
import sandlab.sim.Difference;
import sandlab.sim.Lockstep;
import sandlab.text.EnumNames;

/**
 * The result of running a scenario in several modes in lockstep.
 *
 * @param step the step at which the comparison ended: the scenario's last step, or the first difference
 */
public record Comparison(
        int model,
        boolean identical,
        @Nullable Difference firstDifference,
        int step,
        List<Result> results,
        List<String> warnings) {
    public record Result(String mode, int threads, double meanStepMillis, long cellsVisited, String hash) {}

    public static Comparison of(List<Scenario> variants, Runnable progress) {
        try (Lockstep lockstep = Lockstep.start(variants)) {
            List<RunTotals> totals =
                    lockstep.runs().stream().map(RunTotals::new).toList();
            while (!lockstep.isFinished() && lockstep.firstDifference().isEmpty()) {
                lockstep.advance();
                totals.forEach(RunTotals::addLastStep);
                progress.run();
            }
            Optional<Difference> difference = lockstep.firstDifference();
            List<Result> results = totals.stream().map(Comparison::result).toList();
            return new Comparison(
                    variants.get(0).model(),
                    difference.isEmpty(),
                    difference.orElse(null),
                    lockstep.step(),
                    results,
                    RunWarnings.of(lockstep.runs().get(0)));
        }
    }

    private static Result result(RunTotals totals) {
        EngineSettings engine = totals.run().scenario().engine();
        String mode = EnumNames.of(engine.mode());
        String hash = totals.run().hash();
        return new Result(mode, engine.threads(), totals.meanStepMillis(), totals.cellsVisited(), hash);
    }
}
