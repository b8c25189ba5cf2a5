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

/** The emitters and sinks that are active now. They start as the scenario's, and edits add and remove them. */
public final class EmittersAndSinks {
    /** {@code number} is the emitter's random stream. It stays the same when other emitters are removed. */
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

    /** Adds or removes emitters and sinks. Other kinds of action are ignored. */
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
