package sandlab.sim;

import java.util.List;
import sandlab.engine.Engine;
import sandlab.grid.Cell;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.Material;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;

/** The edit phase: all that changes cells from outside the rules, each change entered in the ledger. */
final class Editor {
    private final Scenario scenario;
    private final Engine engine;
    private final Ledger ledger;
    private final EditLog log;
    private final List<Region> spouts;
    private final List<Region> drains;
    private boolean changed;
    private boolean foundRoom;

    Editor(Scenario scenario, Engine engine, Ledger ledger, EditLog log) {
        this.scenario = scenario;
        this.engine = engine;
        this.ledger = ledger;
        this.log = log;
        Rect world = scenario.world().bounds();
        spouts = scenario.emitters().stream()
                .map(emitter -> new Region(emitter.shape(), world))
                .toList();
        drains = scenario.sinks().stream()
                .map(sink -> new Region(sink.shape(), world))
                .toList();
    }

    void run(int step, Dice dice) {
        changed = false;
        foundRoom = false;
        Painter.apply(log.paintAt(step), scenario.world().bounds(), dice, Purpose.EDIT, this::put);
        for (int i = 0; i < spouts.size(); i++) {
            emit(i, step, dice);
        }
        for (int i = 0; i < drains.size(); i++) {
            drains.get(i).forEach(this::drain);
        }
    }

    /** Whether the last step changed nothing here, and no later one will unless cells move first. */
    boolean isSpent(int nextStep) {
        return !changed && !foundRoom && !log.hasEditsFrom(nextStep);
    }

    private void emit(int number, int step, Dice dice) {
        Emitter emitter = scenario.emitters().get(number);
        if (Math.max(step, emitter.from()) >= emitter.until() || emitter.chance() == 0) {
            return;
        }
        spouts.get(number).forEach((x, y) -> {
            if (materialAt(x, y) == Material.EMPTY) {
                foundRoom = true;
                if (step >= emitter.from() && dice.happens(Purpose.EMIT, emitter.chance(), number, x, y)) {
                    put(x, y, emitter.material());
                }
            }
        });
    }

    private void drain(int x, int y) {
        if (scenario.materials().get(materialAt(x, y)).canMove()) {
            put(x, y, Material.EMPTY);
        }
    }

    private void put(int x, int y, int material) {
        int old = materialAt(x, y);
        if (old != material) {
            ledger.recordEdit(old, material);
            engine.edit(x, y, Cell.fresh(scenario.materials().get(material)));
            changed = true;
        }
    }

    private int materialAt(int x, int y) {
        return engine.cells().materialAt(x, y);
    }
}
