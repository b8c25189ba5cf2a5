package sandlab.explain;

import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.rule.stage.AttemptCoins;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Explains the attempts of a random or a checkerboard stage that concern one cell, or the grain that started in it. */
final class AttemptExplainer {
    private final ExplanationBuilder builder;
    private final Simulation run;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final RuleChange change;
    private final String section;
    private final Dice dice;
    private final long stream;
    private final int reach;

    /** Where the grain is when the stage begins. */
    private final Point cell;

    private boolean sawAnyAttempt;
    private boolean cellHadAttempt;

    /** The simulation must be just before the stage's phase. */
    AttemptExplainer(ExplanationBuilder builder, Simulation run, int stage, String section) {
        this.builder = builder;
        this.run = run;
        this.section = section;
        evaluator = run.stages().get(stage);
        plan = evaluator.plan();
        change = new RuleChange(builder, run, stage);
        dice = run.scenario().dice(run.step());
        stream = plan.attemptCoins.stream(dice);
        reach = plan.stage.reach();
        cell = builder.place;
    }

    /** Explains the half of a checkerboard stage in which the cells of one colour have their turn. */
    void explainColour(int colour) {
        if (((cell.x() + cell.y()) & 1) != colour) {
            return;
        }
        say("For this cell, x + y is "
                + (colour == 0
                        ? "even, so its turn comes first."
                        : "odd, so its turn comes after that of the even cells."));
        if (!plan.stage.area().contains(cell)) {
            say("But it is outside the stage's rectangle, so the rules are not tried.");
        } else {
            long[] words = plan.attemptCoins.draw(dice, cell.x(), cell.y(), new long[AttemptCoins.WORDS]);
            explainAttempt(cell, AttemptCoins.coinFrom(words, cell.x()), change.isVisited(cell.x(), cell.y()));
        }
    }

    /** Must be called before each attempt of a random stage. */
    void beforeAttempt(int attempt, int x, int y, boolean isMade) {
        if (!sawAnyAttempt) {
            sawAnyAttempt = true;
            say("This stage makes as many attempts as it has cells: "
                    + NumberFormats.count(plan.stage.area().area())
                    + ". One after another, each picks a cell at random.");
        }
        boolean isOnCell = x == cell.x() && y == cell.y();
        if (!isOnCell && !isNearGrain(x, y)) {
            return;
        }
        long coin = AttemptCoins.coin(stream, attempt);
        String name = "Attempt " + NumberFormats.count(attempt + 1L);
        if (isOnCell || builder.place.equals(new Point(x, y))) {
            cellHadAttempt |= isOnCell;
            say(name
                    + (isOnCell ? " falls on this cell." : " falls on " + builder.place + ", where the grain is now."));
            explainAttempt(new Point(x, y), coin, isMade);
        } else if (isMade) {
            int number = evaluator.attempt(run.cells(), x, y, coin, dice, StageEvaluator.Listener.NONE);
            String written = builder.place.equals(cell) ? "this cell." : builder.place + ", where the grain is now.";
            if (number >= 0 && followChange(plan.proposals.get(number), x, y)) {
                say(name + " falls on " + new Point(x, y) + ". There, "
                        + change.title(plan.proposals.get(number).rule()) + " applies, and writes to " + written);
            }
        }
    }

    /** Must be called after a random stage. */
    void end() {
        if (!plan.stage.area().contains(cell)) {
            say("This cell is outside the stage's rectangle, so no attempt falls on it.");
        } else if (!sawAnyAttempt) {
            say("All cells of this stage sleep, because no rule can apply there. So its attempts are skipped.");
        } else if (!cellHadAttempt) {
            say("No attempt falls on this cell. In each step, about a third of the cells get none.");
        }
    }

    private void explainAttempt(Point anchor, long coin, boolean isMade) {
        var findings = new RuleFindings(builder, run, evaluator, anchor);
        int number = evaluator.attempt(run.cells(), anchor.x(), anchor.y(), coin, dice, findings);
        findings.aboutRules(number >= 0).forEach(this::say);
        String drawn = "The attempt draws the random number "
                + Phrases.fraction((double) AttemptCoins.fraction(coin) / AttemptCoins.slice(1));
        if (number < 0) {
            say(
                    findings.slicesEnd() == 0
                            ? "So nothing changes."
                            : drawn + ". That belongs to no rule, so nothing changes.");
        } else if (!isMade) {
            say(StageExplainer.SKIPPED);
        } else {
            say(drawn + ", so " + change.title(plan.proposals.get(number).rule()) + " applies.");
            change.aboutValues(plan.proposals.get(number), anchor, coin).forEach(this::say);
            followChange(plan.proposals.get(number), anchor.x(), anchor.y());
        }
    }

    /** Updates the headline if a proposal writes to the grain's cell, and returns whether it does. */
    private boolean followChange(StagePlan.Proposal proposal, int x, int y) {
        var anchor = new Point(x, y);
        int own = RuleChange.placesOf(proposal, anchor).stream()
                .map(plan.topology::wrap)
                .toList()
                .indexOf(builder.place);
        if (own >= 0 && run.cells().space().contains(builder.place)) {
            Variant.Write write = proposal.variant().writes().get(own);
            change.explain(proposal, new Point(builder.place.x() - write.dx(), builder.place.y() - write.dy()), own);
        }
        return own >= 0;
    }

    /** Whether a rule can reach the grain from a cell. */
    private boolean isNearGrain(int x, int y) {
        Rect world = plan.topology.world();
        int dx = Math.abs(x - builder.place.x());
        int dy = Math.abs(y - builder.place.y());
        return (dx <= reach || dx >= world.width() - reach) && (dy <= reach || dy >= world.height() - reach);
    }

    private void say(String sentence) {
        builder.addSentence(section, "%s", sentence);
    }
}
