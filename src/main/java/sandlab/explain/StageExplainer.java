package sandlab.explain;

import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.sim.Simulation;

/** Explains what a stage of cells or blocks does to a cell. It asks the same evaluator as the naive mode. */
final class StageExplainer {
    static final String SKIPPED =
            "But the engine skips this cell, so the rules are never tried. The change nearby should have woken the cell, and did not.";

    private final ExplanationBuilder builder;
    private final Simulation run;
    private final RuleChange change;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final String section;
    private final Dice dice;
    private final Point anchor;

    /** The simulation must be just before the stage's phase. */
    StageExplainer(ExplanationBuilder builder, Simulation run, int stageNumber, String section) {
        this.builder = builder;
        this.run = run;
        change = new RuleChange(builder, run, stageNumber);
        evaluator = run.stages().get(stageNumber);
        this.section = section;
        plan = evaluator.plan();
        dice = run.scenario().dice(run.step());
        anchor = plan.anchorFor(builder.place, run.step());
    }

    void explain() {
        if (explainWhetherRulesAreTried()) {
            explainOwnProposal();
        }
        Point cell = builder.place;
        int reach = plan.stage.reach();
        new Rect(cell.x(), cell.y(), 1, 1).grown(reach).forEachCell((x, y) -> explainIfItWrites(cell, new Point(x, y)));
    }

    private boolean explainWhetherRulesAreTried() {
        if (plan.stage.when() == Stage.When.REST && !run.wasLastStepQuiet()) {
            say(
                    "This stage runs only after a step in which nothing changed, and nothing could have. The last step was not like that.");
        } else if (plan.stage.when() == Stage.When.REST) {
            say(
                    "Nothing changed in the last step, so this stage picks one cell at random: %s.",
                    plan.coins.pickAnchor(dice));
        } else {
            boolean blocks = plan.stage.schedule() == Stage.Schedule.BLOCKS;
            if (blocks) {
                say("In this step, the cell belongs to the block of 2 by 2 cells that starts at %s.", anchor);
            }
            if (!plan.stage.area().contains(anchor)) {
                say(
                        "This %s outside the stage's rectangle, so the rules are not tried.",
                        blocks ? "block starts" : "cell is");
                return false;
            }
        }
        return plan.stage.when() == Stage.When.ALWAYS || isAsked(anchor.x(), anchor.y());
    }

    private void explainOwnProposal() {
        var findings = new RuleFindings(builder, run, evaluator, anchor);
        int number = evaluator.propose(run.cells(), anchor.x(), anchor.y(), dice, findings);
        findings.aboutRules(number >= 0).forEach(sentence -> say("%s", sentence));
        if (number < 0) {
            say("So no rule starts at this %s.", plan.stage.schedule() == Stage.Schedule.BLOCKS ? "block" : "cell");
        } else if (!isAsked(anchor.x(), anchor.y())) {
            say(SKIPPED);
        } else {
            StagePlan.Proposal own = plan.proposals.get(number);
            if (findings.matchesInSeveralWays(own.rule())) {
                say("One of these is picked at random: %s.", own.variant().orientation());
            }
            boolean wins = wins(own, anchor, findings);
            findings.aboutRivals().forEach(sentence -> say("%s", sentence));
            say(
                    wins ? "So %s applies." : "A rule must beat all its rivals, so %s does not apply in this step.",
                    change.title(own.rule()));
            if (wins) {
                change.aboutValues(own, anchor, 0).forEach(sentence -> say("%s", sentence));
            } else {
                builder.addToHeadline("matches " + change.titleInHeadline(own.rule()) + ", but loses to a rival");
            }
        }
    }

    /** Explains the proposal of a cell nearby, or of the anchor, if it writes to the cell that is asked about. */
    private void explainIfItWrites(Point cell, Point other) {
        Point wrapped = plan.topology.wrap(other);
        int number = plan.topology.isCell(other.x(), other.y())
                ? proposalAt(wrapped.x(), wrapped.y())
                : StageEvaluator.NO_MATCH;
        if (number < 0) {
            return;
        }
        StagePlan.Proposal proposal = plan.proposals.get(number);
        int own = RuleChange.writeAt(cell, proposal, other);
        if (own >= 0) {
            boolean wins = wins(proposal, wrapped, StageEvaluator.Listener.NONE);
            if (!wrapped.equals(anchor)) {
                say(
                        "%s matches at %s and writes to this cell. %s",
                        change.title(proposal.rule()),
                        wrapped,
                        wins
                                ? "It applies."
                                : "But it loses to a rival, which is another match that writes one of the same cells.");
            }
            if (wins) {
                change.explain(proposal, other, own);
            }
        }
    }

    private boolean wins(StagePlan.Proposal proposal, Point at, StageEvaluator.Listener listener) {
        return evaluator.beatsAllRivals(proposal, at.x(), at.y(), this::proposalAt, dice, listener);
    }

    private int proposalAt(int x, int y) {
        return isAsked(x, y)
                ? evaluator.propose(run.cells(), x, y, dice, StageEvaluator.Listener.NONE)
                : StageEvaluator.NO_MATCH;
    }

    private boolean isAsked(int x, int y) {
        return plan.stage.when() == Stage.When.ALWAYS
                ? change.isVisited(x, y)
                : run.wasLastStepQuiet() && plan.coins.pickAnchor(dice).equals(new Point(x, y));
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is in a library that sandlab does not use.
    private void say(String template, Object... values) {
        builder.addSentence(section, template, values);
    }
}
