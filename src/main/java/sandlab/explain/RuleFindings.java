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
import java.util.stream.IntStream;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/** Listens to the evaluator while it tries a stage's rules at one anchor, and puts what it finds into words. */
final class RuleFindings implements StageEvaluator.Listener {
    private static final int MAX_LISTED_ONE_BY_ONE = 4;

    private final ExplanationBuilder builder;
    private final CellStore cells;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final Point anchor;

    /** For each rule that was tried, what was found. */
    private final SortedMap<Integer, List<String>> findings = new TreeMap<>();

    /** For each rule, the orientations in which its picture matches. */
    private final Map<Integer, List<String>> matches = new HashMap<>();

    /** The rules that, as drawn, need another material in the cell that is asked about. */
    private final Set<Integer> forOtherMaterials = new TreeSet<>();

    private final Set<String> rivals = new LinkedHashSet<>();

    RuleFindings(ExplanationBuilder builder, CellStore cells, StageEvaluator evaluator, Point anchor) {
        this.builder = builder;
        this.cells = cells;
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
            sentences.add("This cell is " + builder.phrases.name(builder.material)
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
        return matches.getOrDefault(rule, List.of()).size() > 1;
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
                (hasCopies ? "does not match, and no mirrored or turned copy does. As drawn, " : "does not match: ")
                        + cell + " must be " + names(test.materials()) + ", but it is " + builder.phrases.name(found)
                        + ".");
        if (place.equals(builder.place)) {
            forOtherMaterials.add(proposal.rule());
        }
    }

    @Override
    public void matched(StagePlan.Proposal proposal) {
        List<String> orientations = matches.computeIfAbsent(proposal.rule(), rule -> new ArrayList<>());
        orientations.add(proposal.variant().orientation());
        boolean hasCopies = plan.stage.rules().get(proposal.rule()).variants().size() > 1;
        findings.remove(proposal.rule());
        forOtherMaterials.remove(proposal.rule());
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
                "It needs " + (count.allowed().cardinality() == 1 ? "exactly " : "") + allowed + " of the "
                        + count.neighbours() + " neighbours to be "
                        + names(count.materials()) + (count.allowed().get(found) ? ", and" : ", but") + " the count is "
                        + found + ".");
        boolean besideWallOrBody = IntStream.range(0, count.neighbours())
                .mapToObj(PictureRule.Count::offset)
                .mapToInt(offset -> plan.topology.materialAt(cells, anchor.x() + offset.x(), anchor.y() + offset.y()))
                .anyMatch(material ->
                        material >= evaluator.materials().paintable().size());
        if (besideWallOrBody && count.materials().get(Material.EMPTY)) {
            add(rule, "A place beyond a wall or under a body does not count as empty.");
        }
    }

    @Override
    public void tossed(int rule, boolean passed) {
        double chance = plan.stage.rules().get(rule).chance();
        if (chance < 1) {
            add(rule, Phrases.toss(chance, passed).strip());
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
