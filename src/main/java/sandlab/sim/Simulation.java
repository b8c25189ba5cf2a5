package sandlab.sim;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.ChunkActivity;
import sandlab.engine.Engine;
import sandlab.engine.Phase;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.scenario.Edit;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;

/** One run of a scenario. Its cells depend on the scenario and the edits, and on nothing else. */
public final class Simulation implements AutoCloseable {
    private final Scenario scenario;
    private final Engine engine;
    private final Ledger ledger;
    private final EditLog log;
    private final Editor editor;
    private final Phase[] phases;

    private int step;
    private int nextPhase;
    private Dice dice;
    private long stepNanos;
    private boolean atRest;

    public Simulation(Scenario scenario) {
        this(scenario, Snapshot.startOf(scenario));
    }

    private Simulation(Scenario scenario, Snapshot own) {
        this.scenario = scenario;
        step = own.step;
        ledger = own.ledger;
        log = new EditLog(own.edits);
        engine = Engine.start(own.cells, scenario.automaton(), ledger, scenario.engine());
        editor = new Editor(scenario, engine, ledger, log);
        phases = Stream.concat(Stream.of(Phase.EDIT), engine.phases().stream()).toArray(Phase[]::new);
        dice = new Dice(scenario.seed(), step);
    }

    /** Carries on from a snapshot of the same scenario, whose engine settings may differ. */
    public static Simulation restore(Scenario scenario, Snapshot snapshot) {
        return new Simulation(scenario, snapshot.copyFor(scenario));
    }

    public Snapshot snapshot() {
        if (nextPhase != 0) {
            throw new IllegalStateException("a snapshot cannot be taken in the middle of a step");
        }
        return new Snapshot(
                step, CellArrays.copyOf(cells(), scenario.automaton().edges()), ledger.copy(), log.edits());
    }

    /** Runs one step, or the rest of one that was begun by {@link #advancePhase}. */
    public void advance() {
        long start = System.nanoTime();
        do {
            advancePhase();
        } while (nextPhase != 0);
        stepNanos = System.nanoTime() - start;
    }

    /** Runs the next phase, and says which it was. */
    public Phase advancePhase() {
        Phase phase = phases[nextPhase++];
        if (phase == Phase.EDIT) {
            editor.run(step, dice);
        } else {
            engine.run(phase, dice);
        }
        if (nextPhase == phases.length) {
            nextPhase = 0;
            step++;
            dice = new Dice(scenario.seed(), step);
            atRest = !engine.wasRestless() && editor.isSpent(step);
        }
        return phase;
    }

    /** Logs paint for the next step to begin. */
    public void paint(Paint paint) {
        log.add(new Edit(nextPhase == 0 ? step : step + 1, List.of(paint)));
        atRest = false;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** How many steps are done, which is also the number of the next one. */
    public int step() {
        return step;
    }

    /** Whether nothing changed in the last step, and nothing ever will. */
    public boolean isAtRest() {
        return atRest;
    }

    /** Whether a headless run ends here. */
    public boolean isFinished() {
        return step >= scenario.steps() || (scenario.stopAtRest() && atRest);
    }

    public CellStore cells() {
        return engine.cells();
    }

    public Ledger ledger() {
        return ledger;
    }

    public ChunkActivity activity() {
        return engine.activity();
    }

    /** The wall-clock time of the last {@link #advance}. */
    public long stepNanos() {
        return stepNanos;
    }

    /** Sixteen hex digits that stand for the cells and the step, on which the coins depend. */
    public String hash() {
        return HexFormat.of().toHexDigits(Dice.mix(Cells.hash(cells(), scenario.materials()), step));
    }

    @Override
    public void close() {
        engine.close();
    }
}
