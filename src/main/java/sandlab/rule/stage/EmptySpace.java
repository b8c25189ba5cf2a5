package sandlab.rule.stage;

import java.util.List;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Topology;
import sandlab.material.Materials;

/** Finds out whether a stage acts where there is no matter at all. Such a stage cannot cover the whole of an endless world. */
public final class EmptySpace {
    private EmptySpace() {}

    /** Whether a rule may match, or a formula may change a value, in a world with no matter. The stage's own area is ignored. */
    public static boolean isChangedBy(Stage stage, Materials materials, Topology topology) {
        Edges edges = topology.edges();
        if (!stage.set().isEmpty()) {
            return !stage.set().stream()
                    .allMatch(one -> one.value().moves()
                            || one.formula().givesInEmptySpace(one.value().initial(), edges));
        }
        List<PictureRule> possible = stage.rules().stream()
                .filter(rule -> rule.formulas()
                        .condition()
                        .filter(condition -> condition.givesInEmptySpace(0, edges))
                        .isEmpty())
                .map(rule -> new PictureRule(
                        rule.name(),
                        rule.variants().stream().map(Variant::withoutFormulas).toList(),
                        rule.counts(),
                        rule.chance(),
                        rule.enabled()))
                .toList();
        // In a small world, a rule meets each wall in every way that it can in a large one.
        Rect small = topology.world().intersection(new Rect(0, 0, 2 * CellStore.MAX_REACH, 2 * CellStore.MAX_REACH));
        var evaluator = new StageEvaluator(
                new StagePlan(stage.withRules(possible).withArea(small), 0, new Topology(small, edges)), materials);
        var cells = new CellArrays(small.width(), small.height(), edges);
        return new Region(small, small)
                .first((x, y) -> evaluator.propose(cells, x, y, Dice.ANY, StageEvaluator.Listener.NONE)
                        != StageEvaluator.NO_MATCH)
                .isPresent();
    }
}
