package sandlab.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sandlab.formula.FormulaInput;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;
import sandlab.sim.Simulation;

/** Adds to the headline what one of the user's rules does to the grain that is being followed. */
record RuleChange(ExplanationBuilder builder, Simulation run, int stage) {
    String title(int rule) {
        return run.stages().get(stage).plan().stage.rules().get(rule).title(rule);
    }

    /** Whether the stage visits a cell. One with conditions has dirty rectangles of its own, which never miss a change. */
    boolean isVisited(int x, int y) {
        return run.visits(x, y)
                || !run.stages().get(stage).plan().stage.conditions().isEmpty();
    }

    /** The headline covers all stages, so it names the stage if there are several. */
    String titleInHeadline(int rule) {
        return title(rule) + (run.stages().size() > 1 ? " of stage " + (stage + 1) : "");
    }

    /** Returns the number of the write with which a proposal changes a cell, or -1. The anchor may lie across a wrapped edge. */
    static int writeAt(Point cell, StagePlan.Proposal proposal, Point anchor) {
        return placesOf(proposal, anchor).indexOf(cell);
    }

    static List<Point> placesOf(StagePlan.Proposal proposal, Point anchor) {
        return proposal.variant().writes().stream()
                .map(write -> new Point(anchor.x() + write.dx(), anchor.y() + write.dy()))
                .toList();
    }

    /** Returns the material that a write brings. The rule must not have been applied yet. */
    int materialOf(StagePlan.Proposal proposal, Point anchor, int number) {
        Variant.Write write = proposal.variant().writes().get(number);
        Point from = placesOf(proposal, anchor).get(write.moves() ? write.source() : number);
        return write.moves()
                ? run.stages().get(stage).plan().topology.materialAt(run.cells(), from.x(), from.y())
                : write.material();
    }

    /** Returns a sentence about each value that a proposal is about to set. {@code coin} is that of the attempt, or 0. */
    List<String> aboutValues(StagePlan.Proposal proposal, Point anchor, long coin) {
        FormulaInput input = run.stages()
                .get(stage)
                .plan()
                .inputFor(proposal, run.cells(), run.scenario().dice(run.step()), coin);
        return proposal.formulas().set().stream()
                .map(one -> FormulaExplainer.describe(one, input, anchor))
                .toList();
    }

    /** Explains a proposal that is about to be applied. {@code own} is the number of its write at the grain's place. */
    void explain(StagePlan.Proposal proposal, Point anchor, int own) {
        List<Variant.Write> writes = proposal.variant().writes();
        List<Point> places = placesOf(proposal, anchor);
        String byRule = " by " + titleInHeadline(proposal.rule());
        builder.addApplied(
                new Explanation.Applied(stage, proposal.rule(), Phrases.capitalised(titleInHeadline(proposal.rule()))));
        Optional<Point> target = IntStream.range(0, writes.size())
                .filter(i -> writes.get(i).source() == own)
                .mapToObj(places::get)
                .findFirst();
        int material = materialOf(proposal, anchor, own);
        if (writes.get(own).source() == own) {
            return; // The rule only sets values.
        } else if (builder.lost) {
            builder.addToHeadline("the cell becomes " + builder.phrases.name(material) + byRule);
        } else if (builder.hasGrain() && target.isPresent()) {
            builder.moveTo(target.get(), "is moved to " + builder.phrases.wrap(target.get()) + byRule);
            if (!run.cells().space().contains(builder.place)) {
                builder.stopFollowing("leaves the world");
            }
        } else if (material == Material.EMPTY) {
            if (builder.hasGrain()) {
                builder.stopFollowing("is removed" + byRule);
            }
        } else if (!writes.get(own).moves()) {
            builder.addToHeadline("turns into " + builder.phrases.name(material) + byRule);
            builder.material = material;
        } else {
            Point from = places.get(writes.get(own).source());
            builder.addArrow(from, places.get(own), true);
            builder.stopFollowing((builder.hasGrain() ? "is replaced with " : "is filled with ")
                    + builder.phrases.grain(material, from)
                    + byRule);
        }
    }
}
