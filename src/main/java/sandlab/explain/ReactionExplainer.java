package sandlab.explain;

import java.util.StringJoiner;
import sandlab.grid.Cell;
import sandlab.grid.Circle;
import sandlab.grid.Point;
import sandlab.grid.Region;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.ReactionRule;
import sandlab.sim.Simulation;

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
        var rule = new ReactionRule(run.scenario().automaton(), run.ledger());
        var dice = run.scenario().dice(run.step());
        for (ReactionRule.Attempt attempt : rule.attempts(run.cells(), own, dice)) {
            Reaction reaction = attempt.reaction();
            var effects = new StringJoiner(", and ", "It meets " + name(reaction.meets()) + ". In that reaction ", "");
            if (reaction.becomes() != reaction.cell()) {
                effects.add("it turns into " + name(reaction.becomes()));
            }
            reaction.otherBecomes()
                    .ifPresent(other -> effects.add("the cell at " + attempt.partner() + " turns into " + name(other)));
            explainAttempt(effects.toString(), attempt, reaction.becomes());
        }
        new Region(new Circle(own.x(), own.y(), 1), run.cells().bounds()).forEach((x, y) -> {
            var beside = new Point(x, y);
            for (ReactionRule.Attempt attempt : rule.attempts(run.cells(), beside, dice)) {
                Reaction reaction = attempt.reaction();
                if (reaction.isTwoSided() && attempt.partner().equals(own)) {
                    int product = reaction.otherBecomes().getAsInt();
                    String grain = builder.phrases.grain(reaction.cell(), beside);
                    explainAttempt(grain + " meets this cell, and turns it into " + name(product), attempt, product);
                }
            }
        });
    }

    /** Explains the result. Call it after the react phase. */
    void end() {
        int now = run.cells().materialAt(builder.place.x(), builder.place.y());
        if (lifetime == 1 && !anyPassedChance) {
            builder.addSentence(SECTION, "Its lifetime is over, so it decays into %s.", name(now));
        } else if (lifetime > 1 && now == builder.material) {
            String product = name(run.scenario().materials().get(now).decaysTo());
            builder.addSentence(SECTION, "Its lifetime goes down to %s. At 0 it turns into %s.", lifetime - 1, product);
        }
        if (now == builder.material) {
            if (anyPassedChance) {
                builder.addSentence(
                        SECTION, "It stays %s: a cell joins at most one two-sided reaction per step.", name(now));
            }
        } else if (now == Material.EMPTY) {
            builder.stopFollowing(anyPassedChance ? "is used up in a reaction" : "fades away");
        } else {
            builder.addToHeadline("turns into " + name(now));
            builder.material = now;
        }
    }

    private void explainAttempt(String effect, ReactionRule.Attempt attempt, int outcome) {
        double chance = attempt.reaction().chance();
        anyPassedChance |= attempt.passedChance() && outcome != builder.material;
        String coin = " The chance is " + Phrases.percent(chance) + "." + Phrases.coin(attempt.passedChance());
        builder.addSentence(SECTION, "%s.%s", effect, chance >= 1 ? "" : coin);
    }

    private String name(int material) {
        return builder.phrases.name(material);
    }
}
