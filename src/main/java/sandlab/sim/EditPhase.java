package sandlab.sim;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import sandlab.body.Bodies;
import sandlab.body.state.BodyCommand;
import sandlab.grid.Cell;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.material.Material;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;

/** The first phase of a step. It applies edits, emitters and sinks, and records each change in the ledger. */
final class EditPhase implements Painter.Surface {
    private final Scenario scenario;
    private final Supplier<Grid> grid;
    private final Ledger ledger;
    private final EditLog log;
    private final EmittersAndSinks emittersAndSinks;
    private final Supplier<Bodies> bodies;
    private final ProbeCounters probes;
    private boolean changed;

    /** A sentence about each edit that could not be carried out. */
    final List<String> warnings = new ArrayList<>();

    /** Starts just before the given step, with the emitters and sinks that earlier edits have left. */
    EditPhase(
            Scenario scenario,
            Supplier<Grid> grid,
            Ledger ledger,
            EditLog log,
            int step,
            Supplier<Bodies> bodies,
            ProbeCounters probes) {
        this.probes = probes;
        this.scenario = scenario;
        this.grid = grid;
        this.ledger = ledger;
        this.log = log;
        this.bodies = bodies;
        emittersAndSinks = new EmittersAndSinks(scenario);
        log.actionsBefore(step).forEach(emittersAndSinks::apply);
    }

    void run(int step, Dice dice) {
        changed = false;

        List<EditAction> actions = log.actionsAt(step);
        if (!actions.isEmpty()) {
            Iterator<EditAction> following = actions.listIterator(1);
            Painter.applyAll(actions, grid.get().cells, dice, this, action -> {
                apply(action, step);
                boolean bodyFollows = following.hasNext() && addsBody(following.next());
                if (addsBody(action) && !bodyFollows) {
                    bodies.get().makeRoom(dice);
                }
            });
        }
        List<EmittersAndSinks.ActiveEmitter> emitters = emittersAndSinks.runningIn(step);
        for (int i = 0; i < emitters.size(); i++) {
            emit(emitters.get(i), dice);
        }
        for (int i = 0; i < emittersAndSinks.sinks.size(); i++) {
            EmittersAndSinks.ActiveSink active = emittersAndSinks.sinks.get(i);
            active.cells().forEach((x, y) -> drain(active, x, y, dice));
        }
    }

    EmittersAndSinks emittersAndSinks() {
        return emittersAndSinks;
    }

    boolean changedCells() {
        return changed;
    }

    /**
     * Whether this phase has no work left, as long as no other phase changes a cell: no edit is still to come, no
     * emitter has an empty cell to fill, and no sink has a cell to take.
     */
    boolean isFinished(int nextStep) {
        return !log.hasEditsFrom(nextStep)
                && emittersAndSinks.activeEmitters().noneMatch(active -> hasRoom(active, nextStep - 1))
                && emittersAndSinks.sinks.stream().noneMatch(this::hasCellToTake);
    }

    /** Whether an emitter or a sink would have changed a cell in a step with other coins. That step changed no cell. */
    boolean couldHaveChangedCells(int step) {
        return emittersAndSinks.runningIn(step).stream().anyMatch(active -> hasRoom(active, step))
                || emittersAndSinks.sinks.stream().anyMatch(this::hasCellToTake);
    }

    private boolean hasCellToTake(EmittersAndSinks.ActiveSink active) {
        return active.sink().chance() > 0
                && active.cells().first(this::canBeDrained).isPresent();
    }

    /** Whether an emitter could fill a cell in the given step or a later one. */
    private boolean hasRoom(EmittersAndSinks.ActiveEmitter active, int step) {
        Emitter emitter = active.emitter();
        return Math.max(step, emitter.from()) < emitter.until()
                && emitter.chance() > 0
                && active.cells()
                        .first((x, y) -> materialAt(x, y) == Material.EMPTY)
                        .isPresent();
    }

    private static boolean addsBody(EditAction action) {
        return action instanceof EditAction.OnBodies on && on.command() instanceof BodyCommand.Drop;
    }

    private void apply(EditAction action, int step) {
        emittersAndSinks.apply(action);
        if (action instanceof EditAction.OnBodies onBodies) {
            bodies.get()
                    .apply(onBodies.command())
                    .ifPresent(problem -> warnings.add("In step " + step + ", " + problem));
        } else if (action instanceof EditAction.Removal removal) {
            bodies.get().removeAt(removal.cell());
        } else if (action instanceof EditAction.Detonation detonation) {
            grid.get().setOff(detonation.blast());
            changed = true;
        }
    }

    private void emit(EmittersAndSinks.ActiveEmitter active, Dice dice) {
        Emitter emitter = active.emitter();
        active.forEachLuckyCell(dice, (x, y) -> {
            if (materialAt(x, y) == Material.EMPTY) {
                put(x, y, emitter.material());
            }
        });
    }

    private boolean canBeDrained(int x, int y) {
        return scenario.materials().get(materialAt(x, y)).canMove();
    }

    private void drain(EmittersAndSinks.ActiveSink active, int x, int y, Dice dice) {
        Sink sink = active.sink();
        if (canBeDrained(x, y) && active.passesChance(dice, x, y)) {
            probes.countDrained(sink, materialAt(x, y));
            put(x, y, Material.EMPTY);
        }
    }

    @Override
    public void set(ValuePaint paint) {
        paint.applyTo(grid.get().cells, scenario.automaton(), ledger.heat());
        paint.set().forEach(one -> grid.get().valueChanged(one.value(), paint.area()));
        changed = true;
    }

    @Override
    public void put(int x, int y, int material) {
        int old = materialAt(x, y);
        if (Painter.changes(old, material, scenario.materials())) {
            ledger.recordEdit(old, material);
            grid.get().edit(x, y, Cell.fresh(scenario.materials().get(material)));
            changed = true;
        }
    }

    private int materialAt(int x, int y) {
        return grid.get().cells.materialAt(x, y);
    }
}
