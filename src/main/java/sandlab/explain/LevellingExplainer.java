package sandlab.explain;

import java.util.List;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.levelling.Levelling;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.material.Kind;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

/** Explains what the levelling phase does to one grain. */
final class LevellingExplainer {
    private static final String SECTION = "Levelling";

    private final ExplanationBuilder builder;
    private final Simulation run;
    private boolean moved;

    LevellingExplainer(ExplanationBuilder builder, Simulation run) {
        this.builder = builder;
        this.run = run;
    }

    void afterTransfer(MoveListener.Transfer transfer) {
        Point own = builder.place;
        // A grain that has just left the world is not the empty place beyond the edge.
        if (builder.lost
                || !transfer.cycle().contains(own)
                || !run.cells().space().contains(own)) {
            return;
        }
        moved = true;
        Point outlet = transfer.outlet();
        int rows = transfer.rowsDown();
        if (own.equals(transfer.top()) && builder.hasGrain()) {
            builder.addSentence(
                    SECTION,
                    "%s This grain is %s, and in this step it goes to a place %s.",
                    principle(builder.material, rows),
                    isGas(builder.material) ? "at that surface" : "on top",
                    heightOf(rows));
            builder.moveTo(outlet, "is carried to " + outlet + " by levelling");
        } else if (own.equals(outlet)) {
            int fluid = materialAt(own);
            builder.addSentence(
                    SECTION,
                    "%s This cell is such a place. It gets the %s from %s, which is %s.",
                    principle(fluid, rows),
                    isGas(fluid) ? "gas" : "liquid",
                    transfer.top(),
                    heightOf(-rows));
            replace(transfer);
        } else {
            builder.addSentence(
                    SECTION,
                    "Levelling moves a cell of fluid from %s to %s. The lighter things that lie on those two places move with it, and this cell is on their way.",
                    transfer.top(),
                    outlet);
            replace(transfer);
        }
    }

    void afterSqueeze(Point anyFrom, Point anyTo) {
        Point from = builder.phrases.wrap(anyFrom);
        Point to = builder.phrases.wrap(anyTo);
        if (builder.lost || !List.of(from, to).contains(builder.place)) {
            return;
        }
        moved = true;
        builder.addSentence(
                SECTION,
                "The %s at %s is inside something heavier that is falling. That squeezes it out, to the nearest place in its row that is empty or holds a gas.",
                builder.phrases.name(materialAt(to)),
                from);
        if (builder.place.equals(from)) {
            builder.moveTo(to, "is squeezed out to " + to);
        } else if (builder.hasGrain()) {
            builder.moveTo(from, "is pushed to " + from + " by levelling");
        } else {
            builder.addArrow(from, to, true);
            builder.addToHeadline("is filled by levelling");
        }
    }

    /** Says why a fluid was not moved. Call it after the phase, with the grain's cell before and after it. */
    void end(int cellBefore, int cellAfter) {
        if (moved || !run.scenario().rules().levels(run.scenario().materials().get(builder.material))) {
            return;
        }
        Heading heading = Cell.heading(cellAfter);
        boolean gas = isGas(builder.material);
        if (heading != Cell.heading(cellBefore)) {
            builder.addSentence(
                    SECTION,
                    "This grain is at the end of a thin layer of %s that can run off an edge. So it will try to flow %s.",
                    gas ? "gas" : "liquid",
                    EnumNames.of(heading));
        } else {
            builder.addSentence(
                    SECTION,
                    "Levelling moves a few grains from the %s places, at least once in %s steps. It does not move this grain now.",
                    gas ? "underside of a layer of gas to higher" : "top of a pool to lower",
                    Levelling.PERIOD);
        }
    }

    private void replace(MoveListener.Transfer transfer) {
        Point own = builder.place;
        builder.addArrow(transfer.before(own), own, true);
        if (builder.hasGrain()) {
            builder.moveTo(transfer.after(own), "is pushed to " + transfer.after(own) + " by levelling");
        } else {
            builder.addToHeadline("is filled by levelling");
        }
    }

    private String principle(int fluid, int rowsDown) {
        if (isGas(fluid)) {
            return "Levelling moves gas from the lower surface of a layer to a free place that is higher.";
        }
        return rowsDown > 0
                ? "Levelling moves liquid from the top of a pool to a free place that is lower."
                : "Levelling moves liquid from the top of a pool to a free place with less weight on it.";
    }

    private static String heightOf(int rowsDown) {
        return rowsDown == 0
                ? "in the same row"
                : Phrases.count(Math.abs(rowsDown), "row") + (rowsDown > 0 ? " lower" : " higher");
    }

    private boolean isGas(int material) {
        return run.scenario().materials().get(material).kind() == Kind.GAS;
    }

    private int materialAt(Point place) {
        return run.cells().materialAt(place.x(), place.y());
    }
}
