package sandlab.sim;

import java.util.Optional;
import java.util.function.Predicate;
import sandlab.grid.BoundingBox;
import sandlab.grid.Rect;
import sandlab.scenario.Scenario;
import sandlab.scenario.StopCondition;

/**
 * What must be known of a run before it can be recorded. If the scenario does not say it, the run is first done once to find out.
 *
 * @param area the world, and all that any matter reaches beyond its endless edges
 */
public record Survey(int lastStep, Rect area) {
    /** Surveys a run until the scenario ends it. */
    public static Survey of(Scenario scenario) {
        return scenario.isEndless() || !scenario.stop().equals(StopCondition.NEVER)
                ? of(scenario, Simulation::isFinished)
                : new Survey(
                        Math.max(scenario.firstStep(), scenario.steps()),
                        scenario.world().bounds());
    }

    /** Returns the area that a run reaches until it ends. */
    public static Rect areaOf(Scenario scenario, Predicate<Simulation> hasEnded) {
        return scenario.isEndless()
                ? of(scenario, hasEnded).area
                : scenario.world().bounds();
    }

    private static Survey of(Scenario scenario, Predicate<Simulation> hasEnded) {
        try (var run = Simulation.start(scenario)) {
            var reached = BoundingBox.of(run.cells().extent());
            Optional<MaterialGrid> grid =
                    Optional.of(run).filter(any -> scenario.isEndless()).map(MaterialGrid::new);
            // Within one step, a cell may move out and come back.
            grid.ifPresent(any -> run.engine().moveReports().add((x, y, dx, dy, material) -> {
                synchronized (reached) {
                    reached.include(x, y);
                }
            }));
            while (!hasEnded.test(run)) {
                run.advance();
                if (scenario.isEndless() && !scenario.automaton().values().isEmpty()) {
                    reached.include(run.cells().extent());
                }
                grid.ifPresent(cells -> cells.update((x, y, oldMaterial, newMaterial) -> reached.include(x, y)));
            }
            return new Survey(run.step(), reached.toRect());
        }
    }
}
