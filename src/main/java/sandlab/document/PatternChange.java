package sandlab.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.reader.PaintSource;
import sandlab.reader.pattern.CellPattern;
import sandlab.reader.pattern.PatternScenario;
import sandlab.text.InputException;

/**
 * Keeps a pattern under its own rule. If a scenario was made from a pattern, and an override puts another pattern in its place,
 * then all that came from the first pattern is taken from the second. What the user has changed stays.
 */
final class PatternChange {
    private static final List<String> PATH = List.of("paint", "0", "pattern");
    private static final List<String> FROM_THE_PATTERN = List.of(
            "description",
            "world.width",
            "world.height",
            "world.edges",
            "materials",
            "stages",
            "paint.0.at",
            "view.camera");

    private PatternChange() {}

    /** Applies any override to a tree. */
    static Json apply(Setting setting, Json before, PaintSource files) {
        Json after = setting.applyTo(before);
        // Storing a pattern in the scenario does not change it.
        if (!Setting.partsOf(setting.path()).equals(PATH) || setting.value().startsWith("\"" + PaintFile.STORED)) {
            return after;
        }
        Optional<CellPattern> replacement = patternIn(after, files);
        Optional<Json> old =
                replacement.flatMap(any -> patternIn(before, files)).flatMap(PatternChange::scenarioIfAny);
        if (old.isEmpty() || !isSame(old.get(), before, "stages")) {
            return after;
        }
        Json next = PatternScenario.of(replacement.orElseThrow(), "");
        for (String path : FROM_THE_PATTERN) {
            if (isSame(old.get(), before, path) && !isSame(old.get(), next, path)) {
                after = new Setting(setting.origin(), path, valueAt(next, path).orElse(Setting.UNSET)).applyTo(after);
            }
        }
        return after;
    }

    /** Returns empty if the pattern cannot be read. The reader of the scenario says why, when it meets that problem itself. */
    private static Optional<CellPattern> patternIn(Json scenario, PaintSource files) {
        Json stored = scenario.member(PaintSource.FILES).orElse(Json.of(Map.of()));
        Map<String, String> contents = stored.keys().stream()
                .collect(Collectors.toMap(
                        name -> name, name -> stored.member(name).orElseThrow().text()));
        try {
            return at(scenario, PATH)
                    .flatMap(value -> Value.readAll(
                            Json.of(Map.of("pattern", value)),
                            fields -> fields.optional("pattern", files.withStored(contents)::patternOrLines)));
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns empty if sandlab cannot run the pattern's rule. Then no scenario can have been made from it. */
    private static Optional<Json> scenarioIfAny(CellPattern pattern) {
        try {
            return Optional.of(PatternScenario.of(pattern, ""));
        } catch (InputException otherRule) {
            return Optional.empty();
        }
    }

    private static boolean isSame(Json one, Json other, String path) {
        return valueAt(one, path).equals(valueAt(other, path));
    }

    private static Optional<String> valueAt(Json tree, String path) {
        return at(tree, Setting.partsOf(path)).map(Json::source);
    }

    private static Optional<Json> at(Json tree, List<String> parts) {
        Optional<Json> value = Optional.of(tree);
        for (String part : parts) {
            value = value.flatMap(
                    outer -> part.equals("0") ? outer.items().stream().findFirst() : outer.member(part));
        }
        return value;
    }
}
