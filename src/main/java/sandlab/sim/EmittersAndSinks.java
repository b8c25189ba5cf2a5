package sandlab.sim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;

/** The emitters and sinks of a run. They start as the scenario's, and edits add and remove them. */
public final class EmittersAndSinks {
    /** {@code number} is the emitter's random stream. It stays the same when other emitters are removed. */
    record ActiveEmitter(Emitter emitter, Region cells, int number) {
        boolean passesChance(Dice dice, int x, int y) {
            return dice.happensTo(1L << x, Purpose.EMIT, emitter.chance(), number, x, y) != 0;
        }

        /** Visits the cells whose coin says yes, in reading order. */
        void forEachLuckyCell(Dice dice, Region.CellAction action) {
            cells.forEachLucky(dice, Purpose.EMIT, emitter.chance(), number, action);
        }
    }

    /** {@code number} is the sink's random stream. */
    record ActiveSink(Sink sink, Region cells, int number) {
        boolean passesChance(Dice dice, int x, int y) {
            return dice.happens(Purpose.SINK, sink.chance(), number, x, y);
        }
    }

    final List<ActiveSink> sinks = new ArrayList<>();

    /** The emitters that have started, in the order in which they were added. */
    private final List<ActiveEmitter> running = new ArrayList<>();

    /** The emitters that have not started. They are kept apart, so that they cost nothing until then. */
    private final Queue<ActiveEmitter> waiting =
            new PriorityQueue<>(Comparator.comparingInt(active -> active.emitter.from()));

    private final Rect world;
    private int emittersAdded;
    private int sinksAdded;

    private EmittersAndSinks(Rect world) {
        this.world = world;
    }

    EmittersAndSinks(Scenario scenario) {
        this(scenario.space());
        scenario.emitters().forEach(this::apply);
        scenario.sinks().forEach(this::apply);
    }

    EmittersAndSinks copy() {
        var copy = new EmittersAndSinks(world);
        copy.running.addAll(running);
        copy.waiting.addAll(waiting);
        copy.sinks.addAll(sinks);
        copy.emittersAdded = emittersAdded;
        copy.sinksAdded = sinksAdded;
        return copy;
    }

    /** Adds or removes emitters and sinks. Other kinds of action are ignored. */
    public void apply(EditAction action) {
        if (action instanceof Emitter emitter) {
            waiting.add(new ActiveEmitter(emitter, new Region(emitter.shape(), world), emittersAdded++));
        } else if (action instanceof Sink sink) {
            sinks.add(new ActiveSink(sink, new Region(sink.shape(), world), sinksAdded++));
        } else if (action instanceof EditAction.Removal removal) {
            Point cell = removal.cell();
            running.removeIf(active -> active.emitter.shape().contains(cell));
            waiting.removeIf(active -> active.emitter.shape().contains(cell));
            sinks.removeIf(active -> active.sink.shape().contains(cell));
        }
    }

    /** Returns the emitters that work in a step, and forgets those that have ended. The steps must not go back. */
    List<ActiveEmitter> runningIn(int step) {
        int before = running.size();
        while (!waiting.isEmpty() && waiting.element().emitter.from() <= step) {
            running.add(waiting.remove());
        }
        if (running.size() > before) {
            running.sort(Comparator.comparingInt(ActiveEmitter::number));
        }
        if (!running.isEmpty()) {
            running.removeIf(active -> active.emitter.until() <= step);
        }
        return running;
    }

    /** Returns the emitters that are running or waiting. */
    Stream<ActiveEmitter> activeEmitters() {
        return Stream.concat(running.stream(), waiting.stream());
    }

    /** Calls the action with each running emitter that covers a cell, and with what its coin says there. */
    public void forEachEmitterAt(Point cell, Dice dice, BiConsumer<Emitter, Boolean> action) {
        running.stream()
                .filter(active -> active.emitter.shape().contains(cell))
                .forEach(active -> action.accept(active.emitter, active.passesChance(dice, cell.x(), cell.y())));
    }

    /** Calls the action with each sink that covers a cell, and with what its coin says there. */
    public void forEachSinkAt(Point cell, Dice dice, BiConsumer<Sink, Boolean> action) {
        sinks.stream()
                .filter(active -> active.sink.shape().contains(cell))
                .forEach(active -> action.accept(active.sink, active.passesChance(dice, cell.x(), cell.y())));
    }

    public List<Emitter> emitters() {
        return activeEmitters().map(ActiveEmitter::emitter).toList();
    }

    public List<Sink> sinks() {
        return sinks.stream().map(ActiveSink::sink).toList();
    }
}
