package sandlab.session.rules;

import java.util.ArrayList;
import java.util.List;
import sandlab.document.ScenarioDocument;
import sandlab.document.View;
import sandlab.json.CellScope;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.reader.ValueReader;
import sandlab.rule.Automaton;
import sandlab.workspace.UserWork;

/** Works out the overrides that add a value to a document, change one or remove one. It also offers formulas for a value. */
public final class ValueEdits {
    /** A formula that the editor can write, so that nobody has to type it. */
    public record Preset(String id, String title, String formula) {}

    private ValueEdits() {}

    /** Returns why a new value cannot have a name, or "" if it can. */
    public static String mistakeInName(ScenarioDocument document, String name) {
        return CellValue.named(document.scenario().automaton().values(), name).isPresent()
                ? "there is already a value with this name"
                : ValueReader.mistakeInName(name, document.parameterValues().keySet());
    }

    /** Returns the number or the formula at which a value starts, as it is written. */
    public static String initialOf(ScenarioDocument document, CellValue value) {
        return document.member("values")
                .flatMap(all -> all.at(value.name(), "initial"))
                .map(Written::text)
                .orElse("0");
    }

    public static Setting add(String name) {
        return new Setting(Written.ORIGIN, "values." + name, "{}");
    }

    /** Returns the override that gives one key of a value something that {@link Json#of} accepts. */
    public static Setting change(CellValue value, String key, Object written) {
        return new Setting(
                Written.ORIGIN,
                "values." + value.name() + "." + key,
                Json.of(written).source());
    }

    /** Returns the overrides that remove a value. Throws if the document or the user's edits still use it. */
    public static List<Setting> remove(UserWork work, CellValue value) {
        String origin = "Remove " + value.name();
        boolean isLast = work.document().scenario().automaton().ownValues().size() == 1;
        List<Setting> changes = new ArrayList<>(
                List.of(new Setting(origin, isLast ? "values" : "values." + value.name(), Setting.UNSET)));
        if (work.document().view().shown().equals(value.name())) {
            changes.add(View.removal("show"));
        }
        MaterialChanges.checkRemoval(origin, work, changes);
        return changes;
    }

    /** Returns what is wrong with a formula about a cell, or "". An empty formula is no mistake. */
    public static String mistakeIn(ScenarioDocument document, String formula) {
        Automaton automaton = document.scenario().automaton();
        return formula.isBlank()
                ? ""
                : CellScope.of(automaton.materials(), automaton.values())
                        .mistakeIn(formula, document.parameterValues());
    }

    public static List<Preset> presetsFor(CellValue value) {
        String name = value.name();
        return List.of(
                new Preset("spread", "Spreads", name + " + 0.2 * laplace(" + name + ")"),
                new Preset("fade", "Fades", "0.99 * " + name),
                new Preset("count", "Counts the steps", name + " + 1"));
    }

    /** A neighbour of the material neither gives nor takes, so the sum of the value is kept. */
    public static Preset spreadingAround(CellValue value, Material wall) {
        String name = value.name();
        String isWall = "is(" + wall.name() + ")";
        return new Preset(
                "around-" + wall.name(),
                wall.name(),
                "if(" + isWall + ", 0, " + name + " + 0.2 * (sum4(" + name + ") - (4 - count4(" + wall.name() + ")) * "
                        + name + "))");
    }
}
