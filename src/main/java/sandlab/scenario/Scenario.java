package sandlab.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.body.state.BodyCommand;
import sandlab.engine.EngineSettings;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.EndlessCells;
import sandlab.grid.Rect;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;
import sandlab.snapshot.Snapshot;

/**
 * Everything that decides a run.
 *
 * @param model the number of the model, which is the coins and the built-in rules that the run uses
 * @param steps the step at which a run without the window ends, unless {@code stop} ends it earlier
 */
public record Scenario(
        int model,
        String name,
        String description,
        long seed,
        int steps,
        StopCondition stop,
        WorldSize world,
        Automaton automaton,
        EngineSettings engine,
        List<Paint> paint,
        List<Emitter> emitters,
        List<Sink> sinks,
        List<BodyCommand.Drop> bodies,
        List<Edit> events,
        List<Probe> probes,
        Optional<Checkpoint> checkpoint) {

    /** The random choices of a step. */
    public Dice dice(int step) {
        return new Dice(seed, step);
    }

    /** Returns all places at which the world can have cells. That is more than {@link #world} if an edge is endless. */
    public Rect space() {
        return automaton.edges().spaceAround(world.bounds());
    }

    public boolean isEndless() {
        return automaton.edges().anyEndless();
    }

    /** Puts stored cells at their place in the world. If no edge is endless, they are the whole world already. */
    public CellStore placed(CellStore stored, Rect bounds) {
        return isEndless()
                ? new EndlessCells(
                        stored,
                        bounds,
                        world.bounds(),
                        automaton.edges(),
                        new MaterialSet(materials(), material -> !material.isEmpty()))
                : stored;
    }

    public Materials materials() {
        return automaton.materials();
    }

    public Rules rules() {
        return automaton.rules();
    }

    /** Whether two scenarios differ only in how they are computed. If so, any difference in their cells is a bug. */
    public boolean isSameRunAs(Scenario other) {
        boolean sameChunks =
                rules().scheme() == Rules.Scheme.DOUBLE_BUFFERED || engine.chunkSize() == other.engine.chunkSize();
        return sameChunks && inputs().equals(other.inputs());
    }

    /** Whether two scenarios are sure to give the same cells up to a step. Their later events may differ. */
    public boolean isSameUntil(int step, Scenario other) {
        boolean sameWaking = (engine.wakeNeighbours() && other.engine.wakeNeighbours()) || engine.equals(other.engine);
        return sameWaking && until(step).isSameRunAs(other.until(step));
    }

    private Scenario until(int step) {
        return with(
                engine,
                events.stream()
                        .filter(edit -> edit.step() < step)
                        .sorted(Comparator.comparingInt(Edit::step))
                        .toList(),
                checkpoint);
    }

    private List<Object> inputs() {
        return List.of(model, seed, world, automaton, paint, emitters, sinks, bodies, events, checkpoint);
    }

    /** The step at which the run starts. It is 0, unless the scenario has a checkpoint. */
    public int firstStep() {
        return checkpoint.map(Checkpoint::step).orElse(0);
    }

    /** The bodies that are there from the start, and the bodies that events add. */
    public Stream<BodyCommand.Drop> allBodies() {
        Stream<BodyCommand.Drop> later = events.stream()
                .flatMap(edit ->
                        edit.action() instanceof EditAction.OnBodies on && on.command() instanceof BodyCommand.Drop drop
                                ? Stream.of(drop)
                                : Stream.empty());
        return Stream.concat(bodies.stream(), later);
    }

    public List<Probe.Stored> storedProbes() {
        return probes.stream()
                .filter(Probe.Stored.class::isInstance)
                .map(Probe.Stored.class::cast)
                .toList();
    }

    /** The step whose state the checkpoint holds, or 0. A change to the rules or the seed takes effect from there. */
    public int storedStep() {
        return checkpoint.flatMap(Checkpoint::snapshot).map(Snapshot::step).orElse(0);
    }

    public Scenario withEngine(EngineSettings newEngine) {
        return with(newEngine, events, checkpoint);
    }

    public Scenario withMoreEvents(List<Edit> more) {
        return with(engine, Stream.concat(events.stream(), more.stream()).toList(), checkpoint);
    }

    public Scenario withCheckpoint(Checkpoint start) {
        return with(engine, events, Optional.of(start));
    }

    private Scenario with(EngineSettings newEngine, List<Edit> newEvents, Optional<Checkpoint> start) {
        return new Scenario(
                model,
                name,
                description,
                seed,
                steps,
                stop,
                world,
                automaton,
                newEngine,
                paint,
                emitters,
                sinks,
                bodies,
                newEvents,
                probes,
                start);
    }
}
