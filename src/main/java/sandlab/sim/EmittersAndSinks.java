package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;

/** The emitters and sinks that are at work: the scenario's own, as its edits so far have changed them. */
public final class EmittersAndSinks {
    /** {@code number} picks its dice, and stays the same when others are removed. */
    record ActiveEmitter(Emitter emitter, Region cells, int number) {}

    record ActiveSink(Sink sink, Region cells) {}

    final List<ActiveEmitter> emitters = new ArrayList<>();
    final List<ActiveSink> sinks = new ArrayList<>();

    private final Rect world;
    private int emittersAdded;

    private EmittersAndSinks(Rect world) {
        this.world = world;
    }

    EmittersAndSinks(Scenario scenario) {
        this(scenario.world().bounds());
        scenario.emitters().forEach(this::apply);
        scenario.sinks().forEach(this::apply);
    }

    EmittersAndSinks copy() {
        var copy = new EmittersAndSinks(world);
        copy.emitters.addAll(emitters);
        copy.sinks.addAll(sinks);
        copy.emittersAdded = emittersAdded;
        return copy;
    }

    /** Ignores the acts that are not about plumbing. */
    public void apply(EditAction action) {
        if (action instanceof Emitter emitter) {
            emitters.add(new ActiveEmitter(emitter, new Region(emitter.shape(), world), emittersAdded++));
        } else if (action instanceof Sink sink) {
            sinks.add(new ActiveSink(sink, new Region(sink.shape(), world)));
        } else if (action instanceof EditAction.Removal removal) {
            Point cell = removal.cell();
            emitters.removeIf(active -> active.emitter.shape().contains(cell));
            sinks.removeIf(active -> active.sink.shape().contains(cell));
        }
    }

    public List<Emitter> emitters() {
        return emitters.stream().map(ActiveEmitter::emitter).toList();
    }

    public List<Sink> sinks() {
        return sinks.stream().map(ActiveSink::sink).toList();
    }
}
