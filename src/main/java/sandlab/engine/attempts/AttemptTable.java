package sandlab.engine.attempts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.rule.stage.AnchorFormulas;
import sandlab.rule.stage.AttemptCoins;
import sandlab.rule.stage.Neighbours;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Computes {@link StageEvaluator#attempt} quickly. For each material and orientation, it lists the proposals that can start there.
 *
 * <p>A proposal reads each of its cells once, and adds up a <em>weight</em> for each. A neighbour that the chance counts has the weight
 * of that count, so the sum is the entry of the {@link RuleChance}. A cell that does not fit the picture makes the sum negative.
 */
final class AttemptTable {
    static final int NO_RULE = -1;
    private static final int MATERIALS = Material.WALL + 1;

    /** Far more than any entry. */
    private static final int MISMATCH = -(1 << 20);

    /** The number of cells in one part of a {@link Sum}. */
    private static final int PART = 4;

    /**
     * A sum over some cells around an anchor. Each cell has its own weight for each material. A loop over so few cells would be slow,
     * so a sum has fields for four of them, and a {@code rest} for any others. A field that is not needed has weights of 0.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record Sum(
            int first,
            int second,
            int third,
            int fourth,
            int[] weights,
            @Nullable Sum rest) {
        int at(byte[] cells, int anchor) {
            int sum = ofPart(cells, anchor);
            for (Sum part = rest; part != null && sum >= 0; part = part.rest) {
                sum += part.ofPart(cells, anchor);
            }
            return sum;
        }

        private int ofPart(byte[] cells, int anchor) {
            return weights[cells[anchor + first] & 0xff]
                    + weights[MATERIALS + (cells[anchor + second] & 0xff)]
                    + weights[2 * MATERIALS + (cells[anchor + third] & 0xff)]
                    + weights[3 * MATERIALS + (cells[anchor + fourth] & 0xff)];
        }
    }

    private record CountTest(Sum neighbours, BitSet allowed) {}

    /**
     * A proposal, ready to be tested.
     *
     * @param slices the width of each entry of its chance in this step
     * @param next the candidate to test after this one
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record Candidate(
            int number,
            boolean hasCondition,
            Sum entry,
            CountTest[] counts,
            RuleChance chance,
            long[] slices,
            @Nullable Candidate next) {
        /** Returns the entry of the chance, or a negative number if the proposal does not match. */
        int entryAt(byte[] cells, int anchor) {
            int found = entry.at(cells, anchor);
            return counts.length == 0 || found < 0 || countsPass(cells, anchor) ? found : MISMATCH;
        }

        private boolean countsPass(byte[] cells, int anchor) {
            for (CountTest count : counts) {
                if (!count.allowed.get(count.neighbours.at(cells, anchor))) {
                    return false;
                }
            }
            return true;
        }
    }

    private final MaterialMirror mirror;
    private final byte[] cells;
    private final List<PictureRule> rules;
    private final List<StagePlan.Proposal> proposals;
    private final AnchorFormulas formulas;
    private Dice dice = Dice.ANY;
    private final long[][] slicesByRule;

    // The first candidate of each list.
    private final @Nullable Candidate[] byMaterial = new Candidate[MATERIALS];
    private final @Nullable Candidate[] byMaterialAndOrientation = new Candidate[MATERIALS * Variant.ORIENTATIONS];

    /** Many cells have the same weights. Sharing them keeps the tables small enough for the processor's cache. */
    private final Map<List<Integer>, int[]> sharedWeights = new HashMap<>();

    AttemptTable(StagePlan plan, MaterialMirror mirror, AnchorFormulas formulas) {
        this.formulas = formulas;
        proposals = plan.proposals;
        this.mirror = mirror;
        cells = mirror.bytes;
        rules = plan.stage.rules();
        slicesByRule = rules.stream()
                .map(rule -> DoubleStream.of(rule.chance().inStep(0))
                        .mapToLong(AttemptCoins::slice)
                        .toArray())
                .toArray(long[][]::new);
        for (int number = plan.proposals.size() - 1; number >= 0; number--) {
            StagePlan.Proposal proposal = plan.proposals.get(number);
            UnaryOperator<@Nullable Candidate> prepend = candidateBefore(proposal);
            for (int id = 0; id < MATERIALS; id++) {
                if (proposal.variant().accepts(new Point(0, 0), id)) {
                    byMaterial[id] = prepend.apply(byMaterial[id]);
                    for (int orientation = 0; orientation < Variant.ORIENTATIONS; orientation++) {
                        int key = id * Variant.ORIENTATIONS + orientation;
                        byMaterialAndOrientation[key] = proposal.variant().isUsedIn(orientation)
                                ? prepend.apply(byMaterialAndOrientation[key])
                                : byMaterialAndOrientation[key];
                    }
                }
            }
        }
    }

    /** Must be called before the attempts of each step. */
    void beginStep(Dice stepDice) {
        dice = stepDice;
        for (int rule = 0; rule < slicesByRule.length; rule++) {
            if (rules.get(rule).enabled() && rules.get(rule).chance().usesStep()) {
                double[] chances = rules.get(rule).chance().inStep(dice.step());
                Arrays.setAll(slicesByRule[rule], entry -> AttemptCoins.slice(chances[entry]));
            }
        }
    }

    /** Returns the number of the proposal that an attempt picks, or {@link #NO_RULE}. */
    int choose(int x, int y, long coin) {
        int anchor = mirror.index(x, y);
        long rest = AttemptCoins.fraction(coin);
        int key = (cells[anchor] & 0xff) * Variant.ORIENTATIONS + AttemptCoins.orientation(coin);
        for (Candidate candidate = byMaterialAndOrientation[key]; candidate != null; candidate = candidate.next) {
            int entry = candidate.entryAt(cells, anchor);
            if (candidate.hasCondition && entry >= 0 && !passesCondition(candidate, x, y, coin)) {
                continue;
            }
            rest -= entry < 0 ? 0 : candidate.slices[entry];
            if (rest < 0) {
                return candidate.number;
            }
        }
        return NO_RULE;
    }

    /** Whether an attempt at a cell could pick a rule, with some coin. */
    boolean isRestless(int x, int y) {
        int anchor = mirror.index(x, y);
        for (Candidate candidate = byMaterial[cells[anchor] & 0xff]; candidate != null; candidate = candidate.next) {
            int entry = candidate.entryAt(cells, anchor);
            if (entry >= 0
                    && candidate.chance.canHappen(entry)
                    && (!candidate.hasCondition
                            || proposals.get(candidate.number).formulas().conditionChangesByItself()
                            || passesCondition(candidate, x, y, 0))) {
                return true;
            }
        }
        return false;
    }

    private boolean passesCondition(Candidate candidate, int x, int y, long coin) {
        return formulas.passing(proposals.get(candidate.number), 1L << x, x, y, dice, coin) != 0;
    }

    /** Returns a function that puts a proposal at the start of a list of candidates. */
    private UnaryOperator<@Nullable Candidate> candidateBefore(StagePlan.Proposal proposal) {
        PictureRule rule = rules.get(proposal.rule());
        Variant variant = proposal.variant();
        List<RuleChance.Input> inputs = rule.chance().inputs();
        List<Point> places = Stream.concat(
                        variant.tests().stream().map(test -> new Point(test.dx(), test.dy())),
                        inputs.stream().flatMap(input -> input.neighbours().offsets().stream()))
                .filter(place -> place.x() != 0 || place.y() != 0)
                .distinct()
                .toList();
        Sum entry =
                sum(places, (place, id) -> variant.accepts(place, id) ? weightIn(rule.chance(), place, id) : MISMATCH);
        CountTest[] counts = Stream.concat(rule.counts().stream(), variant.counts().stream())
                .map(count -> new CountTest(
                        sum(
                                count.of().offsets(),
                                (place, id) -> count.of().materials().get(id) ? 1 : 0),
                        count.allowed()))
                .toArray(CountTest[]::new);
        return next -> new Candidate(
                proposal.number(),
                proposal.hasCondition(),
                entry,
                counts,
                rule.chance(),
                slicesByRule[proposal.rule()],
                next);
    }

    private static int weightIn(RuleChance chance, Point place, int material) {
        int weight = 0;
        for (int i = 0; i < chance.inputs().size(); i++) {
            Neighbours counted = chance.inputs().get(i).neighbours();
            weight += counted.materials().get(material) && counted.offsets().contains(place) ? chance.weightOf(i) : 0;
        }
        return weight;
    }

    private Sum sum(List<Point> places, BiFunction<Point, Integer, Integer> weight) {
        int[] offsets = IntStream.range(0, PART)
                .map(i -> i < places.size() ? mirror.offset(places.get(i)) : 0)
                .toArray();
        List<Integer> weights = IntStream.range(0, PART * MATERIALS)
                .mapToObj(
                        i -> i / MATERIALS < places.size() ? weight.apply(places.get(i / MATERIALS), i % MATERIALS) : 0)
                .toList();
        return new Sum(
                offsets[0],
                offsets[1],
                offsets[2],
                offsets[3],
                sharedWeights.computeIfAbsent(
                        weights,
                        unseen -> weights.stream().mapToInt(Integer::intValue).toArray()),
                places.size() > PART ? sum(places.subList(PART, places.size()), weight) : null);
    }
}
