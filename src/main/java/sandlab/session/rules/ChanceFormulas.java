package sandlab.session.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Formula;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.reader.Parameter;

/** Formulas for a rule's chance that the editor can write, so that nobody has to type them. Each is built around a slider. */
public final class ChanceFormulas {
    private static final double FIRST_CHANCE = 0.25;

    /**
     * A formula, and the changes that add its sliders to the scenario.
     *
     * @param sliders is empty if the scenario has them already
     */
    public record Choice(String formula, List<Setting> sliders) {}

    private final Set<String> taken = new HashSet<>();
    private final String slider;
    private final List<Setting> newSlider;
    private final int steps;

    /** If the rule's chance already uses a slider from 0 to 1, the new formulas use it too. */
    public ChanceFormulas(ScenarioDocument document, RuleDraft rule) {
        taken.addAll(document.parameterValues().keySet());
        document.scenario().probes().forEach(probe -> taken.add(probe.name()));
        steps = Math.max(1, document.scenario().steps());
        List<String> words = List.of(rule.chance().split("[^\\p{L}\\w]+", -1));
        Optional<String> known = document.parameters().stream()
                .filter(parameter -> parameter.min() >= 0 && parameter.max() <= 1)
                .map(Parameter::name)
                .filter(words::contains)
                .findFirst();
        slider = known.orElseGet(() -> freeName(rule.name()));
        double typed = NumberUtils.toDouble(rule.chance(), 1);
        double value = typed > 0 && typed < 1 ? typed : FIRST_CHANCE;
        Json range = Json.of(Json.members("value", value, "min", 0, "max", 1, "step", 0.01));
        newSlider = known.isPresent()
                ? List.of()
                : List.of(new Setting(Written.ORIGIN, "parameters." + slider, range.source()));
    }

    public Choice slider() {
        return new Choice(slider, newSlider);
    }

    /** Each neighbour of a material has its own try, as each sick neighbour has in an epidemic. */
    public Choice forEachNeighbour(int neighbours, Material material) {
        return new Choice("1 - (1 - " + slider + ")^" + new Formula.Count(neighbours, material.name()), newSlider);
    }

    /** Falls to about a third in a tenth of the scenario's steps. */
    public Choice fading() {
        return new Choice(slider + " * exp(-step / " + Math.max(1, steps / 10) + ")", newSlider);
    }

    /** A slider is named after its rule if that is possible, and otherwise p, p2, p3 and so on. */
    private String freeName(String ruleName) {
        return Stream.concat(
                        Stream.of(ruleName.replace(' ', '_'), "p"),
                        IntStream.iterate(2, i -> i + 1).mapToObj(i -> "p" + i))
                .filter(name -> Parameter.isValidName(name) && !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
