package sandlab.rule.stage;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.formula.Term;
import sandlab.grid.CellStore;
import sandlab.grid.Topology;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/**
 * The chance of a rule. It is a number, or a formula that uses the step and some counts of neighbours.
 *
 * <p>The counts have few possible values, so the formula is computed ahead for all of them. The results form a table. Each combination
 * of counts has one <em>entry</em> there. With {@code count4(up)} alone, the entries are simply 0 to 4. A plain number has only the entry 0.
 */
public final class RuleChance {
    /** The most counts that one formula may use. Each makes the table up to nine times as long. */
    public static final int MAX_INPUTS = 4;

    public static final RuleChance CERTAIN = of(1);

    /** A result may lie this far outside 0 to 1, because 0.6 + 4 * 0.1 is not exactly 1 in a computer. */
    public static final double ROUNDING = 1e-9;

    /** A count that the formula uses. {@code name} is its variable, such as {@code count4(up)}. */
    public record Input(String name, Neighbours neighbours) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record Table(int step, double[] chances) {}

    /** Equal chances have equal sources. */
    private final Object source;

    private final ToDoubleFunction<Map<String, Double>> formula;
    private final List<Input> inputs;
    private final boolean usesStep;
    private final BitSet reachable;
    private final boolean[] possible;
    private final boolean isAlwaysPossible;
    private final Function<String, InputException> error;

    /** For each input, how much one more neighbour adds to the entry. The last number is the length of the table. */
    private final int[] weights;

    /** The table of the step that was last asked for. Several runs may share a rule, so it is replaced as a whole. */
    private volatile Table latest;

    private RuleChance(
            Object source,
            ToDoubleFunction<Map<String, Double>> formula,
            Optional<ToDoubleFunction<Map<String, Double>>> inAnyStep,
            List<Input> inputs,
            Collection<List<Integer>> possibleCounts,
            Function<String, InputException> error) {
        this.source = source;
        this.formula = formula;
        this.inputs = inputs;
        usesStep = inAnyStep.isPresent();
        this.error = error;
        weights = new int[inputs.size() + 1];
        weights[0] = 1;
        for (int i = 0; i < inputs.size(); i++) {
            weights[i + 1] = weights[i] * (inputs.get(i).neighbours.size() + 1);
        }
        reachable = new BitSet();
        possibleCounts.forEach(counts -> reachable.set(IntStream.range(0, counts.size())
                .map(i -> counts.get(i) * weights[i])
                .sum()));
        latest = compute(0);
        possible = new boolean[latest.chances.length];
        reachable.stream()
                .forEach(entry -> possible[entry] = latest.chances[entry] > 0
                        || inAnyStep
                                .filter(result -> result.applyAsDouble(countsIn(entry)) != 0)
                                .isPresent());
        isAlwaysPossible = reachable.stream().allMatch(entry -> possible[entry]);
    }

    /** A chance that is a plain number from 0 to 1. */
    public static RuleChance of(double chance) {
        return new RuleChance(
                chance,
                none -> chance,
                Optional.empty(),
                List.of(),
                List.of(List.of()),
                message -> new InputException(Location.of("chance"), message));
    }

    /**
     * A chance that is a formula. Throws if it is outside 0 to 1 in step 0.
     *
     * @param inAnyStep is present if the formula uses the step. Given only the counts, it returns the result if that is the same in all steps, or else NaN
     * @param possibleCounts each combination of the inputs' counts with which the rule can match
     * @param error makes an error that names the formula's place in its file
     */
    public static RuleChance of(
            ToDoubleFunction<Map<String, Double>> formula,
            Optional<ToDoubleFunction<Map<String, Double>>> inAnyStep,
            List<Input> inputs,
            Collection<List<Integer>> possibleCounts,
            Function<String, InputException> error) {
        return new RuleChance(formula, formula, inAnyStep, inputs, possibleCounts, error);
    }

    public List<Input> inputs() {
        return inputs;
    }

    public boolean usesStep() {
        return usesStep;
    }

    /** How much one more neighbour of an input adds to the entry. */
    public int weightOf(int input) {
        return weights[input];
    }

    /** The count that an input has in an entry. */
    private int countIn(int entry, int input) {
        return entry % weights[input + 1] / weights[input];
    }

    public int entryAt(Topology topology, CellStore cells, int x, int y) {
        int entry = 0;
        for (int i = 0; i < inputs.size(); i++) {
            entry += weights[i] * inputs.get(i).neighbours.countAt(topology, cells, x, y);
        }
        return entry;
    }

    /** Returns the chance of each entry in a step. The array must not be changed. Throws if a chance is outside 0 to 1. */
    public double[] inStep(int step) {
        Table table = latest;
        if (usesStep && table.step != step) {
            table = compute(step);
            latest = table;
        }
        return table.chances;
    }

    /** Whether the chance of an entry may be above 0 in some step. If not, the rule keeps no cell with those counts awake. */
    public boolean canHappen(int entry) {
        return possible[entry];
    }

    /** Whether {@link #canHappen} is true for all counts with which the rule can match. */
    public boolean canAlwaysHappen() {
        return isAlwaysPossible;
    }

    public boolean canEverHappen() {
        return reachable.stream().anyMatch(this::canHappen);
    }

    /** Returns the chance if it is the same for all cells and steps, or else NaN. */
    public double plain() {
        return usesStep || !inputs.isEmpty() ? Double.NaN : latest.chances[0];
    }

    public boolean isCertain() {
        return plain() == 1;
    }

    /** Returns a chance that is 1, except for counts with which this one is always 0. */
    public RuleChance certainWherePossible() {
        if (inputs.isEmpty()) {
            return CERTAIN;
        }
        List<List<Integer>> counts = reachable.stream()
                .filter(this::canHappen)
                .mapToObj(entry -> IntStream.range(0, inputs.size())
                        .mapToObj(i -> countIn(entry, i))
                        .toList())
                .toList();
        return new RuleChance(List.of(source), any -> 1, Optional.empty(), inputs, counts, error);
    }

    private Table compute(int step) {
        double[] chances = new double[weights[inputs.size()]];
        for (int entry = reachable.nextSetBit(0); entry >= 0; entry = reachable.nextSetBit(entry + 1)) {
            Map<String, Double> variables = countsIn(entry);
            variables.put(Term.STEP, (double) step);
            double chance = formula.applyAsDouble(variables);
            if (!(chance >= -ROUNDING && chance <= 1 + ROUNDING)) {
                throw error.apply(complaint(chance, describe(entry, step)));
            }
            chances[entry] = Math.max(0, Math.min(1, chance));
        }
        return new Table(step, chances);
    }

    private Map<String, Double> countsIn(int entry) {
        Map<String, Double> counts = new HashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            counts.put(inputs.get(i).name, (double) countIn(entry, i));
        }
        return counts;
    }

    /** Says what the formula's variables are, as in "count4(up) is 3 and step is 20". It is "" for a plain number. */
    public String describe(int entry, int step) {
        return Stream.concat(
                        IntStream.range(0, inputs.size())
                                .mapToObj(i -> inputs.get(i).name + " is " + countIn(entry, i)),
                        usesStep ? Stream.of(Term.STEP + " is " + step) : Stream.empty())
                .collect(Collectors.joining(" and "));
    }

    private static String complaint(double chance, String when) {
        return Double.isFinite(chance)
                ? "the chance is " + NumberFormats.rounded(chance, 10) + " when " + when
                        + ", but a chance must be from 0 to 1; to limit it, write "
                        + (chance > 1 ? "min(1, …)" : "max(0, …)")
                : "the chance has no finite value when " + when + "; look for a division by 0";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleChance chance && source.equals(chance.source) && inputs.equals(chance.inputs);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    @Override
    public String toString() {
        return source.toString();
    }
}
