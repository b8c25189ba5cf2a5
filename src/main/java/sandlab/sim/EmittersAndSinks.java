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

    final List<ActiveEmitter> spouts = new ArrayList<>();
    final List<ActiveSink> drains = new ArrayList<>();

    private final Rect world;
    private int spoutsMade;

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
        copy.spouts.addAll(spouts);
        copy.drains.addAll(drains);
        copy.spoutsMade = spoutsMade;
        return copy;
    }

    /** Ignores the acts that are not about plumbing. */
    public void apply(EditAction act) {
        if (act instanceof Emitter emitter) {
            spouts.add(new ActiveEmitter(emitter, new Region(emitter.shape(), world), spoutsMade++));
        } else if (act instanceof Sink sink) {
            drains.add(new ActiveSink(sink, new Region(sink.shape(), world)));
        } else if (act instanceof EditAction.Removal removal) {
            Point cell = removal.cell();
            spouts.removeIf(spout -> spout.emitter.shape().contains(cell));
            drains.removeIf(drain -> drain.sink.shape().contains(cell));
        }
    }

    public List<Emitter> emitters() {
        return spouts.stream().map(ActiveEmitter::emitter).toList();
    }

    public List<Sink> sinks() {
        return drains.stream().map(ActiveSink::sink).toList();
    }
}
