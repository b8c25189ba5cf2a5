package sandlab.reader.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;

/** Recognises an automaton whose one stage is a {@link LifeRule}, however its rules are written. */
public final class LifeStage {
    final LifeRule rule;

    /** The id of the material of each state, from state 0 on. */
    final List<Integer> states;

    private LifeStage(LifeRule rule, List<Integer> states) {
        this.rule = rule;
        this.states = states;
    }

    /** Returns empty if the automaton is anything else. {@code space} is all places at which its world can have cells. */
    public static Optional<LifeStage> of(Automaton automaton, Rect space) {
        if (automaton.stages().size() != 1
                || !automaton.values().isEmpty()
                || automaton.stages().get(0).hasFormulas()) {
            return Optional.empty();
        }
        Stage stage = automaton.stages().get(0);
        List<PictureRule> rules =
                stage.rules().stream().filter(PictureRule::isActive).toList();
        List<Count> counts =
                rules.stream().flatMap(rule -> rule.counts().stream()).toList();
        Optional<Integer> live = counts.stream()
                .map(count -> count.of().materials().nextSetBit(0))
                .findFirst()
                .or(() -> automaton.materials().named(CellPattern.materialOf(1)).map(Material::id));
        int neighbours = counts.isEmpty() ? 8 : counts.get(0).of().size();
        boolean isPlain = stage.schedule() == Stage.Schedule.CELLS
                && stage.when() == Stage.When.ALWAYS
                && stage.area().equals(space)
                && rules.stream()
                        .allMatch(rule -> rule.chance().isCertain()
                                && rule.variants().get(0).counts().isEmpty()
                                && rule.variants().get(0).tests().size() == 1)
                && counts.stream()
                        .allMatch(count -> count.of().size() == neighbours
                                && count.of().materials().cardinality() == 1
                                && count.of()
                                        .materials()
                                        .equals(counts.get(0).of().materials()));
        return live.filter(id -> isPlain && id != Material.EMPTY)
                .flatMap(id -> follow(rules, id, neighbours))
                .filter(found -> found.onlyTheStageActs(automaton));
    }

    /** Follows a live cell through its states, until it is empty again. */
    private static Optional<LifeStage> follow(List<PictureRule> rules, int live, int neighbours) {
        BiFunction<Integer, Integer, List<Integer>> countsLeading = (from, to) -> IntStream.rangeClosed(0, neighbours)
                .filter(count -> next(rules, from, count) == to)
                .boxed()
                .toList();
        List<Integer> birth = countsLeading.apply(Material.EMPTY, live);
        if (birth.size() + countsLeading.apply(Material.EMPTY, Material.EMPTY).size() <= neighbours) {
            return Optional.empty();
        }
        List<Integer> states = new ArrayList<>(List.of(Material.EMPTY));
        for (int state = live; state != Material.EMPTY; ) {
            int from = state;
            int[] targets = IntStream.rangeClosed(0, neighbours)
                    .map(count -> next(rules, from, count))
                    .filter(to -> from != live || to != live)
                    .distinct()
                    .toArray();
            if (targets.length > 1 || states.contains(state)) {
                return Optional.empty();
            }
            states.add(state);
            state = targets.length == 0 ? Material.EMPTY : targets[0];
        }
        return Optional.of(new LifeStage(
                new LifeRule(birth, countsLeading.apply(live, live), states.size(), neighbours), List.copyOf(states)));
    }

    /** Returns what a cell of a material becomes, if it has this many live neighbours. */
    private static int next(List<PictureRule> rules, int material, int liveNeighbours) {
        return rules.stream()
                .filter(rule ->
                        rule.variants().get(0).tests().get(0).materials().get(material)
                                && rule.counts().stream()
                                        .allMatch(count -> count.allowed().get(liveNeighbours)))
                .map(rule -> rule.variants().get(0).writes().get(0).material())
                .findFirst()
                .orElse(material);
    }

    private boolean onlyTheStageActs(Automaton automaton) {
        return states.stream()
                        .map(automaton.materials()::get)
                        .noneMatch(material -> material.canMove() || material.decays())
                && automaton.reactions().stream()
                        .noneMatch(reaction -> reaction.hasEffect()
                                && states.contains(reaction.cell())
                                && states.contains(reaction.meets()));
    }

    /** The rule in B/S notation. */
    public String notation() {
        return rule.notation();
    }

    /** Whether a text names this rule. The world after its colon does not matter. */
    public boolean isNamedBy(RuleText text) {
        return LifeRule.tryParse(text).equals(Optional.of(rule));
    }

    /** Returns the id of the material of each state, if a pattern is for this rule. Throws if its rule is in doubt. */
    public Optional<List<Integer>> materialsFor(CellPattern pattern) {
        boolean fits = pattern.rules().toRun().map(this::isNamedBy).orElse(rule.equals(LifeRule.LIFE));
        return Optional.of(states)
                .filter(any -> fits && pattern.firstCells().keySet().stream().allMatch(state -> state < states.size()));
    }
}
