package sandlab.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import sandlab.formula.CellFormula;
import sandlab.formula.FormulaInput;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.RuleFormulas;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;
import sandlab.sim.Simulation;

/** Listens to the evaluator while it tries a stage's rules at one anchor, and puts what it finds into words. */
final class RuleFindings implements StageEvaluator.Listener {
    private static final int MAX_LISTED_ONE_BY_ONE = 4;

    private final ExplanationBuilder builder;
    private final CellStore cells;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final Point anchor;
    private final int step;
    private final boolean makesAttempts;

    /** In an attempt: the sum of the chances of the rules that have matched so far. */
    private double slicesEnd;

    /** For each rule that was tried, what was found. */
    private final SortedMap<Integer, List<String>> findings = new TreeMap<>();

    /** For each rule, the orientations in which its picture matches. */
    private final Map<Integer, List<String>> matches = new HashMap<>();

    /** For each rule, how many of those also pass their drawn counts. */
    private final Map<Integer, Integer> qualified = new HashMap<>();

    /** The rules that, as drawn, need another material in the cell that is asked about. */
    private final Set<Integer> forOtherMaterials = new TreeSet<>();

    private final Set<String> rivals = new LinkedHashSet<>();

    RuleFindings(ExplanationBuilder builder, Simulation run, StageEvaluator evaluator, Point anchor) {
        this.builder = builder;
        cells = run.cells();
        step = run.step();
        makesAttempts = evaluator.plan().stage.schedule().makesAttempts();
        this.evaluator = evaluator;
        this.anchor = anchor;
        plan = evaluator.plan();
    }

    /**
     * Describes the rules in their order. If many fail because they are for another material, those share one sentence.
     *
     * @param proposed whether a rule was proposed, so that the rules after it were not tried
     */
    List<String> aboutRules(boolean proposed) {
        List<String> sentences = new ArrayList<>();
        Set<Integer> together = forOtherMaterials.size() > MAX_LISTED_ONE_BY_ONE ? forOtherMaterials : Set.of();
        if (!together.isEmpty()) {
            sentences.add("This cell is "
                    + builder.phrases.name(makesAttempts ? cells.materialAt(anchor.x(), anchor.y()) : builder.material)
                    + ". These rules need another material here: "
                    + together.stream().map(rule -> String.valueOf(rule + 1)).collect(Collectors.joining(", ")) + ".");
        }
        for (int number = 0;
                number < (proposed ? findings.lastKey() + 1 : plan.stage.rules().size());
                number++) {
            PictureRule rule = plan.stage.rules().get(number);
            if (!rule.isActive()) {
                sentences.add(title(number) + (rule.enabled() ? " has a chance of 0." : " is switched off."));
            } else if (findings.containsKey(number) && !together.contains(number)) {
                sentences.add(title(number) + " " + String.join(" ", findings.get(number)));
            }
        }
        return sentences;
    }

    Set<String> aboutRivals() {
        return rivals;
    }

    boolean matchesInSeveralWays(int rule) {
        return qualified.getOrDefault(rule, 0) > 1;
    }

    /** In an attempt: the sum of the chances of the rules that were found to match. */
    double slicesEnd() {
        return slicesEnd;
    }

    @Override
    public void qualified(StagePlan.Proposal proposal) {
        qualified.merge(proposal.rule(), 1, Integer::sum);
    }

    @Override
    public void failedTest(StagePlan.Proposal proposal, Variant.Test test, int found) {
        if (findings.containsKey(proposal.rule())) {
            return;
        }
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        Point place = plan.topology.wrap(new Point(anchor.x() + test.dx(), anchor.y() + test.dy()));
        boolean isOwn = place.equals(makesAttempts ? anchor : builder.place);
        String cell = isOwn ? "this cell" : "the cell at " + place;
        add(
                proposal.rule(),
                (!hasCopies
                                ? "does not match: "
                                : makesAttempts
                                        ? "is tried " + proposal.variant().orientation() + ", and does not match: "
                                        : "does not match, and no mirrored or turned copy does. As drawn, ")
                        + cell + " must be " + names(test.materials()) + ", but it is " + builder.phrases.name(found)
                        + ".");
        if (isOwn) {
            forOtherMaterials.add(proposal.rule());
        }
    }

    @Override
    public void matched(StagePlan.Proposal proposal) {
        List<String> orientations = matches.computeIfAbsent(proposal.rule(), rule -> new ArrayList<>());
        orientations.add(proposal.variant().orientation());
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        forOtherMaterials.remove(proposal.rule());
        if (orientations.size() > 1
                && (proposal.hasCondition() || !proposal.variant().counts().isEmpty())) {
            add(proposal.rule(), "It also matches " + proposal.variant().orientation() + ".");
            return;
        }
        findings.remove(proposal.rule());
        add(
                proposal.rule(),
                "matches its picture" + (hasCopies ? " " + String.join(", and ", orientations) : "") + ".");
    }

    @Override
    public void tested(StagePlan.Proposal proposal, FormulaInput input, float result) {
        CellFormula condition = proposal.formulas().condition().orElseThrow();
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        add(
                proposal.rule(),
                (hasCopies ? Phrases.capitalised(proposal.variant().orientation()) + ", it" : "It") + " needs "
                        + condition + "." + FormulaExplainer.filledIn(condition, input, anchor)
                        + " So the condition is " + RuleFormulas.isTrue(result) + ".");
    }

    @Override
    public void counted(int rule, Count count, int found) {
        String allowed = Phrases.numbers(count.allowed());
        add(
                rule,
                "It needs " + (count.allowed().cardinality() == 1 ? "exactly " : "") + allowed + " of the "
                        + count.of().size() + (count.of().isDrawn() ? " drawn" : "") + " neighbours to be "
                        + names(count.of().materials()) + (count.allowed().get(found) ? ", and" : ", but")
                        + " the count is "
                        + found + ".");
        boolean besideWallOrBody = count.of().offsets().stream()
                .mapToInt(offset -> plan.topology.materialAt(cells, anchor.x() + offset.x(), anchor.y() + offset.y()))
                .anyMatch(material ->
                        material >= evaluator.materials().paintable().size());
        if (besideWallOrBody && count.of().materials().get(Material.EMPTY)) {
            add(rule, "A place beyond a wall or under a body does not count as empty.");
        }
    }

    @Override
    public void tossed(int rule, int entry, boolean passed) {
        RuleChance formula = plan.stage.rules().get(rule).chance();
        double chance = formula.inStep(step)[entry];
        String variables = formula.describe(entry, step);
        if (!variables.isEmpty()) {
            add(rule, "Its chance is " + formula + ", and here " + variables + ".");
        }
        if (chance == 0) {
            add(rule, "That gives 0.");
        } else if (makesAttempts) {
            add(
                    rule,
                    "So it gets the numbers from " + Phrases.fraction(slicesEnd) + " to "
                            + Phrases.fraction(Math.min(1, slicesEnd + chance)) + ".");
            slicesEnd += chance;
        } else if (chance < 1 || !variables.isEmpty()) {
            add(rule, chance < 1 ? Phrases.toss(chance, passed).strip() : "That gives 1.");
        }
    }

    @Override
    public void metRival(int dx, int dy, StagePlan.Proposal rival, boolean lost) {
        Point place = plan.topology.wrap(new Point(anchor.x() + dx, anchor.y() + dy));
        boolean sameRule = findings.lastKey() == rival.rule();
        String reason =
                sameRule ? "Between matches of one rule, the winner is chosen at random" : "The earlier rule wins";
        rivals.add(title(rival.rule()) + " at " + place + " writes one of the same cells, so it is a rival. " + reason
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
}
