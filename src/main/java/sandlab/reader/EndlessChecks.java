package sandlab.reader;

import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Rules;
import sandlab.rule.stage.EmptySpace;
import sandlab.rule.stage.Stage;
import sandlab.scenario.Scenario;
import sandlab.scenario.WorldSize;
import sandlab.sim.Room;
import sandlab.text.NumberFormats;

/** Refuses what cannot work in a world with an endless edge, because it would need infinitely many cells. */
final class EndlessChecks {
    private static final String FILLS_ALL = ", so it would fill the endless world at once; ";

    private EndlessChecks() {}

    /** Checks what depends on several parts of a scenario. */
    static void check(Fields file, Scenario scenario) {
        if (!scenario.isEndless() || file.anyProblemSoFar()) {
            return;
        }
        if (scenario.automaton().reactions().stream()
                .anyMatch(reaction -> reaction.hasEffect()
                        && reaction.cell() == Material.EMPTY
                        && reaction.meets() == Material.EMPTY)) {
            file.report(
                    "reactions",
                    "a reaction changes empty cells that touch no matter" + FILLS_ALL
                            + "remove it, or use other edges");
        } else if (scenario.rules().scheme() == Rules.Scheme.IN_PLACE
                && Integer.bitCount(scenario.engine().chunkSize()) != 1) {
            file.report(
                    "engine",
                    "in the in-place scheme, an endless world needs a \"chunkSize\" of 8, 16, 32, 64, 128 or 256");
        } else if (new Room(scenario).atStart().isEmpty()) {
            file.report(
                    "world",
                    "beyond an endless edge, paint, emitters and stages are not cut off, and here they reach further than a world can; it may have "
                            + NumberFormats.count(WorldSize.MAX_SIDE) + " cells on each side");
        }
    }

    static void checkStage(Fields fields, Stage stage, Materials materials, Topology space) {
        boolean hasEndlessArea = space.edges().anyEndless() && stage.area().equals(space.world());
        if (hasEndlessArea && stage.schedule() == Stage.Schedule.RANDOM) {
            fields.report(
                    "schedule",
                    "no cell can be picked at random from an endless world; give the stage a \"rect\" of limited size, or use other edges");
        } else if (hasEndlessArea && EmptySpace.isChangedBy(stage, materials, space)) {
            fields.report(
                    fields.has("set") ? "set" : "rules",
                    (fields.has("set") ? "a formula may change a value" : "a rule matches")
                            + " where there is no matter at all" + FILLS_ALL
                            + "give the stage a \"rect\", or use other edges");
        }
    }
}
