package sandlab.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/** Everything that says how the cells of one world behave. */
public record Automaton(
        Materials materials,
        List<CellValue> values,
        List<Reaction> reactions,
        List<Stage> stages,
        Rules rules,
        Edges edges) {
    /** Prepares each stage for a world of the given size. */
    public List<StageEvaluator> stageEvaluators(Rect world) {
        var topology = new Topology(world, edges);
        return IntStream.range(0, stages.size())
                .mapToObj(number -> new StageEvaluator(new StagePlan(stages.get(number), number, topology), materials))
                .toList();
    }

    /** Returns the same automaton for an engine that holds only a part of the world, and counts its places from that part's first cell. */
    public Automaton within(Rect part) {
        return new Automaton(
                new Materials(materials.all().stream()
                        .map(material -> material.withRepose(material.repose().countedFrom(part.x(), part.y())))
                        .toList()),
                values,
                reactions,
                stages.stream()
                        .map(stage ->
                                stage.withArea(stage.area().intersection(part).shifted(-part.x(), -part.y())))
                        .toList(),
                rules,
                edges);
    }

    /** Whether a material takes part in the run: it can move, or a stage writes it. Probes and fields measure these by default. */
    public boolean isActive(Material material) {
        return material.canMove()
                || (!material.isEmpty() && stages.stream().anyMatch(stage -> stage.writes(material, materials)));
    }

    /** The value that holds the heat of each grain, if the world has heat. It is the last of {@link #values}. */
    public Optional<CellValue> temperature() {
        return values.stream().filter(CellValue::isTemperature).findFirst();
    }

    public Optional<Heat> heat() {
        return temperature().map(CellValue::heat);
    }

    /** The values that the scenario declares, which are all but the temperature. */
    public List<CellValue> ownValues() {
        return values.stream().filter(value -> !value.isTemperature()).toList();
    }

    public boolean anyValueMoves() {
        return values.stream().anyMatch(CellValue::moves);
    }

    public boolean anyStageWaitsForRest() {
        return stages.stream().anyMatch(stage -> stage.when() == Stage.When.REST);
    }

    /** Throws if the chance of a rule is outside 0 to 1 in a step. */
    public void checkChances(int step) {
        for (int i = 0; i < stages.size(); i++) {
            List<PictureRule> ofStage = stages.get(i).rules();
            for (int j = 0; j < ofStage.size(); j++) {
                if (ofStage.get(j).enabled()) {
                    ofStage.get(j).chance().inStep(step);
                }
            }
        }
    }
}
