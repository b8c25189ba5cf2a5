package sandlab.experiment.sweep;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sandlab.body.physics.Physics;
import sandlab.body.state.BodyCommand;
import sandlab.document.OverridePath;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.json.WholeFormula;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/** Refuses a run that would not use a varied value as it is given, because the tables would then name a value that was never used. */
final class VariedValues {
    private VariedValues() {}

    /**
     * Throws if one of the varied {@code values} would be rounded or limited.
     *
     * @param run the document of a run, with these values
     * @param unvaried the document without them
     */
    static void checkAreUsed(List<Setting> values, ScenarioDocument run, ScenarioDocument unvaried) {
        checkSpeeds(run, unvaried);
        if (run.wholeFormulas().values().stream().noneMatch(WholeFormula::isRounded)) {
            return;
        }
        for (Setting varied : values) {
            List<String> path = OverridePath.of(varied.path()).parts();
            double value = path.size() == 2 && path.get(0).equals("parameters")
                    ? run.parameterValues().getOrDefault(path.get(1), 0.0)
                    : 0;
            if (value != Math.rint(value)) {
                DoubleStream.of(Math.floor(value), Math.ceil(value))
                        .mapToObj(whole -> new Setting(varied.origin(), varied.path(), NumberFormats.plain(whole)))
                        .forEach(whole -> checkIsNotRoundedTo(whole, varied, run));
            }
        }
    }

    /** With n = 10.5, the width "n" is rounded to exactly what n = 10 gives, and the position "64 - n" to what n = 11 gives. */
    private static void checkIsNotRoundedTo(Setting whole, Setting varied, ScenarioDocument run) {
        Map<String, WholeFormula> withWhole;
        try {
            withWhole = run.withoutCheckpoint().with(List.of(whole)).wholeFormulas();
        } catch (InputException notAllowed) {
            // The run is valid, so it cannot be the same as this.
            return;
        }
        run.wholeFormulas().forEach((path, formula) -> {
            WholeFormula other = withWhole.getOrDefault(path, formula);
            if (formula.isRounded() && !other.isRounded() && formula.used() == other.used()) {
                throw new InputException(
                        formula.location(),
                        path + ": this needs a whole number, so " + Spelling.quote(formula.text()) + " would use "
                                + whole.value() + " in place of " + varied.value()
                                + "; vary whole numbers, or write floor(" + formula.text() + ") if you mean that");
            }
        });
    }

    private static void checkSpeeds(ScenarioDocument run, ScenarioDocument unvaried) {
        tooFast(run)
                .filter(body ->
                        tooFast(unvaried).noneMatch(other -> other.velocity().equals(body.velocity())))
                .findFirst()
                .ifPresent(body -> {
                    throw new InputException(
                            Location.of(run.source()),
                            "the body " + Spelling.quote(body.name()) + " would start with a speed of "
                                    + NumberFormats.plain(Physics.MAX_SPEED) + ", which is the limit, in place of "
                                    + NumberFormats.rounded(body.velocity().length()) + "; vary lower speeds");
                });
    }

    private static Stream<BodyCommand.Drop> tooFast(ScenarioDocument document) {
        return document.scenario().allBodies().filter(body -> body.velocity().length() > Physics.MAX_SPEED);
    }
}
