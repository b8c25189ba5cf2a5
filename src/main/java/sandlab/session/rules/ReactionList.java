package sandlab.session.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/** The reactions of a document, its own and the built-in ones, and the overrides that change them. */
public final class ReactionList {
    private static final String KEY = "reactions";

    /**
     * One reaction as the user sees it.
     *
     * @param index its position in the document's list, or empty if it is built in
     * @param on false if it is switched off
     */
    public record Entry(Reaction reaction, OptionalInt index, boolean on) {
        public boolean isBuiltIn() {
            return index.isEmpty();
        }

        public boolean involves(int material) {
            return reaction.involves(material);
        }
    }

    private final Materials materials;
    private final boolean hasHeat;
    private final List<Json> written;
    private final List<Reaction> own;
    private final List<Reaction> builtIn;

    public ReactionList(ScenarioDocument document) {
        Scenario scenario = document.scenario();
        materials = scenario.materials();
        hasHeat = scenario.automaton().heat().isPresent();
        written = document.member(KEY).map(Json::items).orElse(List.of());
        own = scenario.automaton().reactions().subList(0, written.size());
        boolean hasBuiltIn = document.member("rules")
                .flatMap(rules -> rules.member("builtInReactions"))
                .filter(flag ->
                        flag instanceof Json.Scalar word && word.text().strip().equalsIgnoreCase("false"))
                .isEmpty();
        builtIn = hasBuiltIn ? MaterialCatalogue.reactionsOf(scenario) : List.of();
    }

    /** Returns the reactions in the order in which a cell tries them. One that is switched off keeps its place. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < own.size(); i++) {
            if (replacedBy(own.get(i)).filter(this::isNotChanged).isEmpty()) {
                entries.add(new Entry(own.get(i), OptionalInt.of(i), own.get(i).chance() > 0));
            }
        }
        builtIn.stream()
                .filter(this::isNotChanged)
                .forEach(reaction -> entries.add(new Entry(
                        reaction, OptionalInt.empty(), replacementsOf(reaction).isEmpty())));
        entries.sort(Comparator.comparing(entry -> !entry.reaction().isTwoSided()));
        return entries;
    }

    /** Returns the built-in reaction that has the same ingredients as a reaction, and that it therefore replaces. */
    public Optional<Reaction> replacedBy(Reaction reaction) {
        return builtIn.stream().filter(other -> replaces(reaction, other)).findFirst();
    }

    private static boolean replaces(Reaction reaction, Reaction original) {
        return reaction.where() != Reaction.Where.NOWHERE
                && reaction.cell() == original.cell()
                && reaction.meets() == original.meets();
    }

    private List<Integer> replacementsOf(Reaction original) {
        return IntStream.range(0, own.size())
                .filter(i -> replaces(own.get(i), original))
                .boxed()
                .toList();
    }

    /** Whether the document leaves a built-in reaction alone, or only switches it off. */
    private boolean isNotChanged(Reaction original) {
        return replacementsOf(original).stream()
                .allMatch(i -> own.get(i).chance() == 0
                        && own.get(i).becomes() == original.cell()
                        && !own.get(i).isTwoSided());
    }

    public List<Setting> add(Reaction reaction) {
        List<Json> items = new ArrayList<>(replacedBy(reaction)
                .filter(this::isNotChanged)
                .map(this::withoutReplacements)
                .orElse(written));
        items.add(Json.of(membersOf(reaction)));
        return override(items);
    }

    /** A value that has not changed stays as it is written, because it may be a formula. */
    public List<Setting> change(Entry entry, Reaction changed) {
        if (changed.equals(entry.reaction())) {
            return List.of();
        } else if (entry.isBuiltIn()) {
            return add(changed);
        }
        int index = entry.index().getAsInt();
        Map<String, Object> old = membersOf(entry.reaction());
        Map<String, Object> members = membersOf(changed);
        members.replaceAll((key, value) ->
                value.equals(old.get(key)) ? written.get(index).member(key).orElse(Json.of(value)) : value);
        List<Json> items = new ArrayList<>(written);
        items.set(index, Json.of(members));
        return override(items);
    }

    /** Removes one of the scenario's own reactions. If it replaced a built-in one, that one comes back. */
    public List<Setting> remove(Entry entry) {
        List<Json> items = new ArrayList<>(written);
        items.remove(entry.index().orElseThrow());
        return override(items);
    }

    public List<Setting> switchOff(Entry entry) {
        if (!entry.isBuiltIn()) {
            return List.of(new Setting("Reactions", KEY + "." + entry.index().getAsInt() + ".chance", "0"));
        }
        Reaction original = entry.reaction();
        Json off = Json.of(Json.members("cell", name(original.cell()), "meets", name(original.meets()), "chance", 0));
        return override(Stream.concat(written.stream(), Stream.of(off)).toList());
    }

    /** A built-in reaction gets its own chance back. Any other gets {@code chance}. */
    public List<Setting> switchOn(Entry entry, Json chance) {
        if (entry.isBuiltIn()) {
            return override(withoutReplacements(entry.reaction()));
        }
        // A reaction needs "becomes" once its chance is above 0.
        int index = entry.index().getAsInt();
        Json item = written.get(index).with("chance", chance);
        List<Json> items = new ArrayList<>(written);
        items.set(
                index,
                item.member("becomes").or(() -> item.member("otherBecomes")).isPresent()
                        ? item
                        : item.with("becomes", name(entry.reaction().becomes())));
        return override(items);
    }

    /** Returns the chance of a reaction as it is written, which may be a formula. */
    public Json chanceOf(Entry entry) {
        return entry.index().stream()
                .mapToObj(written::get)
                .flatMap(item -> item.member("chance").stream())
                .findFirst()
                .orElse(Json.of(entry.reaction().chance()));
    }

    /** Describes a reaction without its chance, so the text is the same whether it is on or off. */
    public String identify(Entry entry) {
        Map<String, Object> members = membersOf(entry.reaction());
        members.remove("chance");
        return members.toString();
    }

    private List<Json> withoutReplacements(Reaction original) {
        List<Integer> gone = replacementsOf(original);
        return IntStream.range(0, written.size())
                .filter(i -> !gone.contains(i))
                .mapToObj(written::get)
                .toList();
    }

    private Map<String, Object> membersOf(Reaction reaction) {
        Map<String, Object> members = Json.members("cell", name(reaction.cell()));
        if (reaction.where() != Reaction.Where.NOWHERE) {
            members.put("meets", name(reaction.meets()));
        }
        if (reaction.where() == Reaction.Where.BELOW) {
            members.put("where", EnumNames.of(reaction.where()));
        }
        members.put("chance", reaction.chance());
        members.put("becomes", name(reaction.becomes()));
        reaction.otherBecomes().ifPresent(other -> members.put("otherBecomes", name(other)));
        if (reaction.heat() != 0) {
            members.put("heat", reaction.heat());
        }
        if (reaction.blast() > 0) {
            members.put("blast", reaction.blast());
        }
        return members;
    }

    public boolean worldHasHeat() {
        return hasHeat;
    }

    private String name(int material) {
        return materials.get(material).name();
    }

    private static List<Setting> override(List<Json> items) {
        return List.of(new Setting(
                "Reactions",
                KEY,
                items.isEmpty() ? Setting.UNSET : Json.of(items).source()));
    }
}
