package sandlab.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.Cell;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.ReactionRule;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Explains how one cell reacts or decays in a step. */
final class ReactionExplainer {
    private static final String SECTION = "Reactions and decay";

    private final ExplanationBuilder builder;
    private final Simulation run;
    private final int lifetime;
    /** Whether the coin said yes to any reaction that would change this cell. */
    private boolean anyPassedChance;

    /** The simulation must be just before the react phase. */
    ReactionExplainer(ExplanationBuilder builder, Simulation run) {
        this.builder = builder;
        this.run = run;
        Point own = builder.place;
        lifetime = Cell.lifetime(run.cells().get(own.x(), own.y()));
        var rule = new ReactionRule(run.scenario().automaton(), run.cells().space(), run.ledger());
        var dice = run.scenario().dice(run.step());
        for (ReactionRule.Attempt attempt : rule.attempts(run.cells(), own, dice)) {
            Reaction reaction = attempt.reaction();
            String start = reaction.where() == Reaction.Where.NOWHERE
                    ? "It can react alone. In that reaction "
                    : "It touches " + name(reaction.meets()) + ", and can react with it. In that reaction ";
            List<String> effects = new ArrayList<>();
            if (reaction.becomes() != reaction.cell()) {
                effects.add("it turns into " + name(reaction.becomes()));
            }
            reaction.otherBecomes()
                    .ifPresent(other -> effects.add("the cell at " + attempt.partner() + " turns into " + name(other)));
            if (reaction.heat() != 0) {
                effects.add("it " + (reaction.heat() > 0 ? "gets " : "loses ")
                        + NumberFormats.plain(Math.abs(reaction.heat())) + " of heat");
            }
            if (reaction.blast() > 0) {
                effects.add("a blast goes off");
            }
            explainAttempt(start + String.join(", and ", effects), attempt, reaction.becomes());
        }
        for (Point beside : neighbours(own)) {
            for (ReactionRule.Attempt attempt : rule.attempts(run.cells(), beside, dice)) {
                Reaction reaction = attempt.reaction();
                if (reaction.isTwoSided() && attempt.partner().equals(own)) {
                    int product = reaction.otherBecomes().getAsInt();
                    String grain = builder.phrases.grain(reaction.cell(), beside);
                    explainAttempt(
                            grain + " can react with this cell, and turn it into " + name(product), attempt, product);
                }
            }
        }
    }

    /** The cells that share a side with a cell, in reading order. */
    private List<Point> neighbours(Point cell) {
        int x = cell.x();
        int y = cell.y();
        return Stream.of(new Point(x, y - 1), new Point(x - 1, y), new Point(x + 1, y), new Point(x, y + 1))
                .map(builder.phrases::wrap)
                .filter(run.cells().space()::contains)
                .distinct()
                .toList();
    }

    /** Explains the result. Call it after the react phase. */
    void end() {
        int now = run.cells().materialAt(builder.place.x(), builder.place.y());
        if (lifetime == 1 && !anyPassedChance) {
            builder.addSentence(SECTION, "Its lifetime is over, so it turns into %s.", name(now));
        } else if (lifetime > 1 && now == builder.material) {
            String product = name(run.scenario().materials().get(now).decaysTo());
            builder.addSentence(
                    SECTION,
                    "It has a lifetime, which counts down by one in each step and is now %s. At 0 it turns into %s.",
                    lifetime - 1,
                    product);
        }
        if (now == builder.material) {
            if (anyPassedChance) {
                builder.addSentence(
                        SECTION,
                        "But it stays %s. In one step, a cell can be in only one reaction that changes two cells, and another reaction was chosen.",
                        name(now));
            }
        } else if (now == Material.EMPTY) {
            builder.stopFollowing(anyPassedChance ? "is used up in a reaction" : "fades away");
        } else {
            builder.addToHeadline("turns into " + name(now));
            builder.material = now;
        }
    }

    private void explainAttempt(String effect, ReactionRule.Attempt attempt, int outcome) {

        anyPassedChance |= attempt.passedChance() && outcome != builder.material;
        builder.addSentence(
                SECTION, "%s.%s", effect, Phrases.toss(attempt.reaction().chance(), attempt.passedChance()));
    }

    private String name(int material) {
        return builder.phrases.name(material);
    }
}
