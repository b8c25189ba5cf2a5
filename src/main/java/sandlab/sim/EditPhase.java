package sandlab.sim;

import java.util.List;
import java.util.function.Supplier;
import sandlab.body.Bodies;
import sandlab.engine.Engine;
import sandlab.grid.Cell;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Purpose;
import sandlab.material.Material;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;

/** The edit phase: all that changes cells from outside the rules, each change entered in the ledger. */
final class EditPhase {
    private final Scenario scenario;
    private final Engine engine;
    private final Ledger ledger;
    private final EditLog log;
    private final EmittersAndSinks plumbing;
    private final Supplier<Bodies> bodies;
    private final ProbeEvaluator gauges;
    private boolean changed;
    private boolean foundRoom;

    /** It carries on before the given step. */
    EditPhase(
            Scenario scenario,
            Engine engine,
            Ledger ledger,
            EditLog log,
            int step,
            Supplier<Bodies> bodies,
            ProbeEvaluator gauges) {
        this.gauges = gauges;
        this.scenario = scenario;
        this.engine = engine;
        this.ledger = ledger;
        this.log = log;
        this.bodies = bodies;
        plumbing = new EmittersAndSinks(scenario);
        log.actsBefore(step).forEach(plumbing::apply);
    }

    void run(int step, Dice dice) {
        changed = false;
        foundRoom = false;
        List<EditAction> acts = log.actsAt(step);
        if (!acts.isEmpty()) {
            Painter.applyAll(acts, engine.cells(), dice, this::put, act -> carryOut(act, dice));
        }
        for (int i = 0; i < plumbing.spouts.size(); i++) {
            emit(plumbing.spouts.get(i), step, dice);
        }
        for (int i = 0; i < plumbing.drains.size(); i++) {
            EmittersAndSinks.ActiveSink drain = plumbing.drains.get(i);
            drain.cells().forEach((x, y) -> drain(drain.sink(), x, y));
        }
    }

    EmittersAndSinks plumbing() {
        return plumbing;
    }

    boolean changedCells() {
        return changed;
    }

    /** Whether the last step changed nothing here, and no later one will unless cells move first. */
    boolean isSpent(int nextStep) {
        return !changed && !foundRoom && !log.hasEditsFrom(nextStep);
    }

    private void carryOut(EditAction act, Dice dice) {
        plumbing.apply(act);
        if (act instanceof EditAction.OnBodies onBodies) {
            bodies.get().obey(onBodies.order(), dice);
        } else if (act instanceof EditAction.Removal removal) {
            bodies.get().removeAt(removal.cell());
        }
    }

    private void emit(EmittersAndSinks.ActiveEmitter spout, int step, Dice dice) {
        Emitter emitter = spout.emitter();
        if (Math.max(step, emitter.from()) >= emitter.until() || emitter.chance() == 0) {
            return;
        }
        spout.cells().forEach((x, y) -> {
            if (materialAt(x, y) == Material.EMPTY) {
                foundRoom = true;
                if (step >= emitter.from() && dice.happens(Purpose.EMIT, emitter.chance(), spout.number(), x, y)) {
                    put(x, y, emitter.material());
                }
            }
        });
    }

    private void drain(Sink sink, int x, int y) {
        if (scenario.materials().get(materialAt(x, y)).canMove()) {
            gauges.countDrained(sink, materialAt(x, y));
            put(x, y, Material.EMPTY);
        }
    }

    private void put(int x, int y, int material) {
        int old = materialAt(x, y);
        if (Painter.changes(old, material, scenario.materials())) {
            ledger.recordEdit(old, material);
            engine.edit(x, y, Cell.fresh(scenario.materials().get(material)));
            changed = true;
        }
    }

    private int materialAt(int x, int y) {
        return engine.cells().materialAt(x, y);
    }
}
