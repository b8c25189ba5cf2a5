package sandlab.explain;

import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.sim.EmittersAndSinks;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;

/** Explains what the emitters and sinks that cover a cell try in a step. */
final class EditExplainer {
    private EditExplainer() {}

    /** The simulation must be just after the edit phase, and the builder must still hold the cell's old material. */
    static void explain(ExplanationBuilder builder, Simulation run) {
        String section = Pipeline.EDIT.title();
        Point cell = builder.place;
        Dice dice = run.scenario().dice(run.step());
        EmittersAndSinks active = run.emittersAndSinks();
        if (!builder.hasGrain()) {
            active.forEachEmitterAt(
                    cell,
                    dice,
                    (emitter, passed) -> builder.addSentence(
                            section,
                            "This cell is in an emitter, which adds %s to empty cells.%s",
                            builder.phrases.name(emitter.material()),
                            Phrases.toss(emitter.chance(), passed)));
        }
        boolean solid = builder.hasGrain()
                && !run.scenario().materials().get(builder.material).canMove();
        active.forEachSinkAt(
                cell,
                dice,
                (sink, passed) -> builder.addSentence(
                        section,
                        "This cell is in %s. A sink removes grains.%s",
                        sink.name().isEmpty() ? "a sink" : "the sink \"" + sink.name() + "\"",
                        solid ? " It never removes a solid." : Phrases.toss(sink.chance(), passed)));
    }
}
