package sandlab.homework;

import java.util.List;
import java.util.stream.Stream;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Rect;
import sandlab.rule.Rules;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;
import sandlab.scenario.Task;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/**
 * Counts the work of marking one answer, so that a very slow answer can be stopped. It counts cells and not seconds, so every machine
 * gives the same mark. One <em>unit</em> of work is to visit one cell in one step, or to try one rule there.
 */
final class WorkLimit {
    private static final double BILLION = 1e9;
    private static final double SMALLEST_LIMIT_IN_BILLIONS = 10;
    private static final double TIMES_THE_TASK = 10;

    /** The units to paint or to measure one cell. That is done cell by cell, while a step visits many cells at once. */
    private static final double UNITS_PER_CELL = 10;

    /** The units for one number or name of a formula, in one cell. */
    private static final double UNITS_PER_LEAF = 2;

    /** The units to move one body for one step, apart from its cells. */
    private static final double UNITS_PER_BODY = 20_000;

    /** The units to throw one grain, until it has landed. */
    private static final double UNITS_PER_THROW = 10_000;

    /** How many times as much a visit costs if the scenario cannot be run in the fastest mode. */
    private static final double SLOWER_MODE = 30;

    private final double limit;
    private final double unitsPerVisit;
    private double used;

    /** Starts with the work that is known before the answer runs. That includes a step that visits the whole world. */
    WorkLimit(Task task, Scenario given, Scenario answer) {
        double visitsOfTask = (double) given.world().bounds().area() * lastStepOf(task);
        double ofTask = knownWork(task, given) + visitsOfTask * unitsPerVisit(given);
        limit = BILLION * Math.max(SMALLEST_LIMIT_IN_BILLIONS, Math.ceil(TIMES_THE_TASK * ofTask / BILLION));
        unitsPerVisit = unitsPerVisit(answer);
        used = knownWork(task, answer) + unitsPerVisit * answer.world().bounds().area();
    }

    void addLastStep(Simulation run) {
        used += unitsPerVisit * run.activity().cellsVisited();
    }

    boolean isExceeded() {
        return used > limit;
    }

    String reason() {
        return "this answer takes too much work to mark: the limit for this task is "
                + NumberFormats.count((long) (limit / BILLION))
                + " billion units; use a smaller world, or fewer rules, bodies, emitters or sinks";
    }

    private static double unitsPerVisit(Scenario scenario) {
        double ofStages = scenario.automaton().stages().stream()
                .mapToDouble(WorkLimit::unitsPerVisit)
                .sum();
        double units = 1.0
                + (scenario.automaton().heat().isPresent() ? UNITS_PER_CELL : 0)
                + ofStages
                + scenario.storedProbes().size();
        boolean isSlower = scenario.rules().scheme() == Rules.Scheme.IN_PLACE
                || !scenario.engine().wakeNeighbours();
        return isSlower ? SLOWER_MODE * units : units;
    }

    private static double unitsPerVisit(Stage stage) {
        double units = stage.rules().stream()
                .filter(PictureRule::isActive)
                .mapToDouble(rule -> rule.chance().inStep(0).length
                        + rule.variants().size() * (1 + drawnNeighboursOf(rule) / 8.0)
                        - 1)
                .sum();
        units += UNITS_PER_LEAF
                * Stream.concat(
                                stage.set().stream().map(Assignment::formula),
                                stage.rules().stream()
                                        .flatMap(rule -> rule.variants().stream())
                                        .flatMap(variant -> variant.formulas().all()))
                        .mapToDouble(WorkLimit::sizeOf)
                        .sum();
        return stage.schedule() == Stage.Schedule.RANDOM ? SLOWER_MODE * units : units;
    }

    private static double sizeOf(CellFormula formula) {
        return formula.term().leaves().size();
    }

    private static int drawnNeighboursOf(PictureRule rule) {
        return rule.variants().get(0).counts().stream()
                .mapToInt(count -> count.of().size())
                .sum();
    }

    /** Returns the work of painting, of measuring, and of the emitters, sinks and bodies. */
    private static double knownWork(Task task, Scenario scenario) {
        Rect world = scenario.world().bounds();
        int lastStep = lastStepOf(task);
        long readings = task.goals().stream().map(Task.Goal::step).distinct().count();
        double measuring = UNITS_PER_CELL
                * world.area()
                * (1.0 + readings * scenario.probes().size());
        double start = Stream.of(scenario.paint(), scenario.emitters(), scenario.sinks())
                .<EditAction>flatMap(List::stream)
                .mapToDouble(action -> workOf(action, scenario, 0, lastStep))
                .sum();
        double events = scenario.events().stream()
                .filter(edit -> edit.step() < lastStep)
                .mapToDouble(edit -> workOf(edit.action(), scenario, edit.step(), lastStep))
                .sum();
        double bodies = scenario.allBodies()
                .mapToDouble(body -> UNITS_PER_BODY + body.silhouette().bounds().area())
                .sum();
        // A random stage draws all its attempts, even if few cells are awake.
        double attempts = scenario.automaton().stages().stream()
                .filter(stage -> stage.schedule() == Stage.Schedule.RANDOM)
                .mapToDouble(stage -> (double) stage.area().area() * lastStep)
                .sum();
        return attempts + measuring + start + events + bodies * lastStep;
    }

    private static double workOf(EditAction action, Scenario scenario, int step, int lastStep) {
        Rect world = scenario.world().bounds();
        if (action instanceof Paint paint) {
            return (UNITS_PER_CELL
                            + UNITS_PER_LEAF
                                    * paint.set().stream()
                                            .mapToDouble(one -> sizeOf(one.formula()))
                                            .sum())
                    * paint.bounds().intersection(scenario.space()).area();
        } else if (action instanceof Emitter emitter) {
            int steps = Math.max(0, Math.min(lastStep, emitter.until()) - Math.max(step, emitter.from()));
            return UNITS_PER_CELL
                    * emitter.shape().bounds().intersection(scenario.space()).area()
                    * steps;
        } else if (action instanceof EditAction.Detonation detonation) {
            return UNITS_PER_THROW
                    * detonation.blast().area().bounds().intersection(world).area();
        } else if (action instanceof Sink sink) {
            return UNITS_PER_CELL * sink.shape().bounds().intersection(world).area() * (lastStep - step);
        }
        return action instanceof EditAction.Flood ? UNITS_PER_CELL * world.area() : 0;
    }

    private static int lastStepOf(Task task) {
        return task.goals().stream().mapToInt(Task.Goal::step).max().orElse(0);
    }
}
