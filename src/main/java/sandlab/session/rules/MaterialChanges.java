package sandlab.session.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.workspace.UserWork;

/** Works out the overrides that add a material to a document, or remove one. */
public final class MaterialChanges {
    private static final int MAX_USES_SHOWN = 3;

    private static final List<String> COLORS = List.of("#e85aad", "#a371f7", "#f5f5f5", "#ff9999");

    private MaterialChanges() {}

    /** Returns the colour with which a new material starts. */
    public static String nextColor(Materials materials) {
        return COLORS.get(
                (int) materials.nonEmpty().stream().filter(Material::own).count() % COLORS.size());
    }

    /**
     * Returns the override that adds a material, or throws if the name cannot be used.
     *
     * @param key "kind" or "like"
     */
    public static List<Setting> add(ScenarioDocument document, String name, String key, String value, String color) {
        if (document.scenario().materials().named(name).isPresent()) {
            throw new InputException(Location.of("New material"), "there is already a material with this name");
        }
        Json definition = Json.of(Json.members(key, value, "color", color, "symbol", freeSymbol(document, name)));
        // A blank scenario is enough to check the name, and is quick to read.
        MaterialCatalogue.blank()
                .withMember("materials", Json.members(name, Json.members("kind", "solid")))
                .scenario();
        return List.of(new Setting("New material", "materials." + Setting.escaped(name), definition.source()));
    }

    /** Prefers a letter of the name. A symbol of a stage's legend is not free, because it would hide the material. */
    private static String freeSymbol(ScenarioDocument document, String name) {
        Set<Character> taken = document.scenario().materials().all().stream()
                .map(Material::symbol)
                .collect(Collectors.toSet());
        List<Json> legends = document.member("stages").map(Json::items).orElse(List.of()).stream()
                .flatMap(stage -> stage.member("legend").stream())
                .toList();
        return IntStream.concat(
                        (name.toLowerCase(Locale.ROOT) + name.toUpperCase(Locale.ROOT)).chars(),
                        IntStream.range('A', Character.MIN_SURROGATE))
                .filter(symbol -> Character.isLetterOrDigit(symbol) && !taken.contains((char) symbol))
                .mapToObj(Character::toString)
                .filter(symbol -> legends.stream()
                        .allMatch(legend -> legend.member(symbol).isEmpty()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the overrides that remove a material. Throws if the document or the user's edits still use it. */
    public static List<Setting> remove(UserWork work, Material material) {
        String origin = "Remove " + material.name();
        ScenarioDocument document = work.document().withoutCheckpoint();
        List<Setting> changes = new ArrayList<>();
        changes.add(new Setting(origin, "materials." + Setting.escaped(material.name()), Setting.UNSET));
        changes.addAll(keepSymbols(origin, document, material));
        checkRemoval(origin, work, changes);
        return changes;
    }

    /** Throws if some overrides remove something that the document or the user's edits still use. */
    static void checkRemoval(String origin, UserWork work, List<Setting> changes) {
        ScenarioDocument document = work.document().withoutCheckpoint();
        try {
            document.with(changes).scenario();
        } catch (InputException e) {
            throw new InputException(
                    Location.of(origin), "it is still used at " + placesOf(e) + "; change or remove that first");
        }
        try {
            new UserWork(document, work.edits()).toDocument().with(changes).scenario();
        } catch (InputException e) {
            throw new InputException(
                    Location.of(origin), "your edits still use it; undo them, or choose Edit > Remove all my edits");
        }
    }

    /**
     * A material with no written symbol takes a free one. Once a symbol becomes free, such a material could take it, and
     * pictures would change their meaning. These overrides write down the symbols that would change.
     */
    private static List<Setting> keepSymbols(String origin, ScenarioDocument document, Material removed) {
        Materials before = document.scenario().materials();
        // Only the names and the symbols decide who gets which symbol.
        Map<String, Object> outline = new LinkedHashMap<>();
        if (document.member("materials").orElse(null) instanceof Json.Struct written) {
            written.presentMembers()
                    .filter(member -> !member.getKey().equalsIgnoreCase(removed.name()))
                    .forEach(member -> {
                        Map<String, Object> definition = MaterialCatalogue.outlineOf(
                                before.named(member.getKey()).orElseThrow());
                        member.getValue()
                                .value()
                                .member("symbol")
                                .ifPresent(symbol -> definition.put("symbol", symbol));
                        outline.put(member.getKey(), definition);
                    });
        }
        Materials after = MaterialCatalogue.blank()
                .withMember("materials", outline)
                .scenario()
                .materials();
        return before.nonEmpty().stream()
                .filter(old -> after.named(old.name())
                        .filter(kept -> kept.symbol() != old.symbol())
                        .isPresent())
                .map(old -> new Setting(
                        origin,
                        Setting.materialPath(old.name(), "symbol"),
                        Spelling.quoteWhole(String.valueOf(old.symbol()))))
                .toList();
    }

    /** The message of a problem starts with its path and a colon. */
    private static String placesOf(InputException failure) {
        List<String> places = failure.problems().stream()
                .map(problem -> StringUtils.substringBefore(problem.message(), ": "))
                .distinct()
                .toList();
        int more = places.size() - MAX_USES_SHOWN;
        return places.stream().limit(MAX_USES_SHOWN).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }
}
