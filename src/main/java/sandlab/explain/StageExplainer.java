package sandlab.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;
import sandlab.sim.Simulation;

/** Explains what one of the user's stages does to a cell. It asks the same evaluator as the naive mode. */
final class StageExplainer implements StageEvaluator.Listener {
    private final ExplanationBuilder builder;
    private final Simulation run;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final String section;
    private final Dice dice;
    private final Point anchor;

    /** For each rule that was tried, what was found. */
    private final SortedMap<Integer, List<String>> findings = new TreeMap<>();

    /** For each rule, the orientations in which its picture matches. */
    private final Map<Integer, List<String>> matches = new HashMap<>();

    private final Set<String> rivals = new LinkedHashSet<>();

    /** The simulation must be just before the stage's phase. */
    StageExplainer(ExplanationBuilder builder, Simulation run, StageEvaluator evaluator, String section) {
        this.builder = builder;
        this.run = run;
        this.evaluator = evaluator;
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
            say("This stage waits for a step in which nothing changes, or could change.");
        } else if (plan.stage.when() == Stage.When.REST) {
            say(
                    "Nothing changed in the last step, so this stage picks one cell at random: %s.",
                    plan.coins.pickAnchor(dice));
        } else if (!plan.stage.area().contains(anchor)) {
            say("This stage does not try its rules here, outside its rectangle.");
            return false;
        } else if (plan.stage.schedule() == Stage.Schedule.BLOCKS) {
            say("In this step, the cell belongs to the block of 2 by 2 cells that starts at %s.", anchor);
        }
        return plan.stage.when() == Stage.When.ALWAYS || isAsked(anchor.x(), anchor.y());
    }

    private void explainOwnProposal() {
        int number = evaluator.propose(run.cells(), anchor.x(), anchor.y(), dice, this);
        for (int rule = 0; rule < (number < 0 ? plan.stage.rules().size() : findings.lastKey()); rule++) {
            if (!plan.stage.rules().get(rule).isActive()) {
                add(rule, plan.stage.rules().get(rule).enabled() ? "has a chance of 0." : "is switched off.");
            }
        }
        findings.forEach((rule, sentences) -> say("%s", title(rule) + " " + String.join(" ", sentences)));
        if (number < 0) {
            say(
                    "So no rule applies with this %s.",
                    plan.stage.schedule() == Stage.Schedule.BLOCKS ? "block" : "cell as its anchor");
        } else if (!isAsked(anchor.x(), anchor.y())) {
            say("But the cell is asleep, so the rules are not tried. A change nearby did not wake it.");
        } else {
            StagePlan.Proposal own = plan.proposals.get(number);
            if (matches.getOrDefault(own.rule(), List.of()).size() > 1) {
                say("One of these is picked at random: %s.", own.variant().orientation());
            }
            boolean wins = wins(own, anchor, this);
            rivals.forEach(sentence -> say("%s", sentence));
            say(
                    wins ? "So %s applies." : "A rule must beat all its rivals, so %s does not apply in this step.",
                    title(own.rule()));
            if (!wins) {
                builder.addToHeadline("matches " + title(own.rule()) + ", but loses to a rival");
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
        List<Variant.Write> writes = proposal.variant().writes();
        List<Point> places = writes.stream()
                .map(write -> new Point(other.x() + write.dx(), other.y() + write.dy()))
                .toList();
        int own = places.indexOf(cell);
        if (own >= 0) {
            boolean wins = wins(proposal, wrapped, StageEvaluator.Listener.NONE);
            if (!wrapped.equals(anchor)) {
                say(
                        "%s matches at %s and writes to this cell%s.",
                        title(proposal.rule()), wrapped, wins ? "" : ", but it loses to a rival");
            }
            if (wins) {
                explainChange(writes, places, own, " by " + title(proposal.rule()));
            }
        }
    }

    private void explainChange(List<Variant.Write> writes, List<Point> places, int own, String byRule) {
        Optional<Point> target = IntStream.range(0, writes.size())
                .filter(i -> writes.get(i).source() == own)
                .mapToObj(places::get)
                .findFirst();
        Variant.Write write = writes.get(own);
        Optional<Point> from = write.moves() ? Optional.of(places.get(write.source())) : Optional.empty();
        int material = from.map(at -> plan.topology.materialAt(run.cells(), at.x(), at.y()))
                .orElse(write.material());
        if (builder.hasGrain() && target.isPresent()) {
            builder.moveTo(target.get(), "is moved to " + builder.phrases.wrap(target.get()) + byRule);
            if (!plan.topology.world().contains(builder.place)) {
                builder.stopFollowing("leaves the world");
            }
        } else if (material == Material.EMPTY) {
            if (builder.hasGrain()) {
                builder.stopFollowing("is removed" + byRule);
            }
        } else if (from.isEmpty()) {
            builder.addToHeadline("turns into " + builder.phrases.name(material) + byRule);
            builder.material = material;
        } else {
            builder.addArrow(from.get(), places.get(own), true);
            String grain = builder.phrases.grain(material, from.get());
            builder.stopFollowing((builder.hasGrain() ? "is replaced with " : "is filled with ") + grain + byRule);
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
                ? run.engine().visits(x, y)
                : run.wasLastStepQuiet() && plan.coins.pickAnchor(dice).equals(new Point(x, y));
    }

    @Override
    public void failedTest(StagePlan.Proposal proposal, Variant.Test test, int found) {
        if (findings.containsKey(proposal.rule())) {
            return;
        }
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        Point place = plan.topology.wrap(new Point(anchor.x() + test.dx(), anchor.y() + test.dy()));
        String cell = place.equals(builder.place) ? "this cell" : "the cell at " + place;
        add(
                proposal.rule(),
                (hasCopies ? "matches in no orientation. As drawn, it" : "does not match: it") + " needs " + cell
                        + " to be " + names(test.materials()) + ", but that is " + builder.phrases.name(found) + ".");
    }

    @Override
    public void matched(StagePlan.Proposal proposal) {
        List<String> orientations = matches.computeIfAbsent(proposal.rule(), rule -> new ArrayList<>());
        orientations.add(proposal.variant().orientation());
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        findings.remove(proposal.rule());
        add(
                proposal.rule(),
                "matches its picture" + (hasCopies ? " " + String.join(", and ", orientations) : "") + ".");
    }

    @Override
    public void counted(int rule, PictureRule.Count count, int found) {
        String allowed =
                Phrases.oneOf(count.allowed().stream().mapToObj(String::valueOf).toList());
        add(
                rule,
                "It needs " + allowed + " of the " + count.neighbours() + " neighbours to be "
                        + names(count.materials()) + (count.allowed().get(found) ? ", and" : ", but") + " the count is "
                        + found + ".");
    }

    @Override
    public void tossed(int rule, boolean passed) {
        double chance = plan.stage.rules().get(rule).chance();
        if (chance < 1) {
            add(rule, "The chance is " + Phrases.percent(chance) + "." + Phrases.coin(passed));
        }
    }

    @Override
    public void metRival(int dx, int dy, StagePlan.Proposal rival, boolean lost) {
        Point place = plan.topology.wrap(new Point(anchor.x() + dx, anchor.y() + dy));
        boolean sameRule = findings.lastKey() == rival.rule();
        String reason = sameRule ? "Within one rule a coin decides" : "The earlier rule wins";
        rivals.add(title(rival.rule()) + " at " + place + " is a rival: it writes one of the same cells. " + reason
                + ", and that rival " + (lost ? "wins." : "loses."));
    }

    private void add(int rule, String sentence) {
        findings.computeIfAbsent(rule, first -> new ArrayList<>()).add(sentence);
    }

    private String title(int rule) {
        return plan.stage.rules().get(rule).title(rule);
    }

    private String names(BitSet materials) {
        return materials.cardinality() == evaluator.materials().paintable().size()
                ? "any material"
                : Phrases.oneOf(
                        materials.stream().mapToObj(builder.phrases::name).toList());
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is in a library that sandlab does not use.
    private void say(String template, Object... values) {
        builder.addSentence(section, template, values);
    }
}
