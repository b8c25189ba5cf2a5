package sandlab.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some terms, turned into a list of instructions. Each instruction computes one term for many cells, and puts the numbers
 * into an array that is called a <em>register</em>. A term that occurs twice is computed once.
 *
 * <p>A term that is the same for all cells is <em>uniform</em>. It is computed once for each step, in double precision.
 *
 * <p>A loop spends its time on reading and writing, and not on arithmetic. So one instruction does a whole sum with its uniform factors.
 * It rounds after each operation, just as separate instructions would.
 *
 * <pre>
 *   u + 0.1 * v     0 = read u     1 = read v     0 = 0 × 1 + 1 × 0.1
 * </pre>
 */
final class Program {
    /** What an instruction computes. The letters a to d are its registers, and s and t are its factors. */
    enum Form {
        /** The instruction's term, with a register for each of its parts. */
        TERM,
        /** s, in every cell. */
        UNIFORM,
        /** a × s + t */
        SCALED,
        /** a × s + b × t */
        WEIGHTED_SUM,
        /** (a + b) + (c + d) */
        SUM_OF_FOUR
    }

    /** {@code parts} has four registers, of which the form may use fewer. {@code factors} are uniform terms. */
    @SuppressWarnings("ArrayRecordComponent") // Instructions are never compared.
    record Instruction(Form form, Term term, int[] parts, List<Term> factors, int result) {}

    private record Node(Form form, Term term, List<Integer> parts, List<Term> factors) {}

    /** A term as the product of another term and a uniform factor. */
    private record Scaled(Term term, Term factor) {}

    private static final Term ONE = new Term.Constant(1);

    final List<Instruction> instructions = new ArrayList<>();

    /** The register that holds each of the given terms in the end. */
    final int[] results;

    int registerCount;

    private final List<Node> nodes = new ArrayList<>();
    private final Map<Object, Integer> known = new HashMap<>();

    Program(List<Term> terms) {
        results = terms.stream().mapToInt(this::add).toArray();
        int[] lastUses = new int[nodes.size()];
        for (int node = 0; node < nodes.size(); node++) {
            for (int part : nodes.get(node).parts) {
                lastUses[part] = node;
            }
        }
        IntStream.of(results).forEach(node -> lastUses[node] = nodes.size());
        int[] registers = assignRegisters(lastUses);
        Arrays.setAll(results, term -> registers[results[term]]);
    }

    /** Adds a term after its parts, unless it is known already. Returns its position among the nodes. */
    private int add(Term term) {
        List<Term> parts = term.parts();
        if (isUniform(term)) {
            return add(Form.UNIFORM, term, List.of(), List.of(term));
        } else if (is(term, Operator.ADD) || is(term, Operator.SUBTRACT)) {
            return addSum(term, parts.get(0), parts.get(1));
        } else if (is(term, Operator.POW) && parts.get(1).equals(new Term.Constant(2))) {
            int base = add(parts.get(0));
            return add(new Node(
                    Form.TERM, Operator.MULTIPLY.of(parts.get(0), parts.get(0)), List.of(base, base), List.of()));
        }
        Scaled scaled = scaled(term);
        // Adding -0 changes no number. Adding 0 would turn -0 into 0.
        return scaled.factor.equals(ONE)
                ? add(Form.TERM, term, parts, List.of())
                : add(Form.SCALED, term, List.of(scaled.term), List.of(scaled.factor, new Term.Constant(-0.0)));
    }

    private int addSum(Term sum, Term left, Term right) {
        UnaryOperator<Term> signed = factor -> is(sum, Operator.SUBTRACT) ? Operator.NEGATE.of(factor) : factor;
        Scaled first = scaled(left);
        Scaled second = scaled(right);
        if (isUniform(left)) {
            return add(Form.SCALED, sum, List.of(second.term), List.of(signed.apply(second.factor), left));
        } else if (isUniform(right)) {
            return add(Form.SCALED, sum, List.of(first.term), List.of(first.factor, signed.apply(right)));
        } else if (is(sum, Operator.ADD) && is(left, Operator.ADD) && is(right, Operator.ADD)) {
            return add(
                    Form.SUM_OF_FOUR,
                    sum,
                    Stream.concat(left.parts().stream(), right.parts().stream()).toList(),
                    List.of());
        }
        return add(
                Form.WEIGHTED_SUM,
                sum,
                List.of(first.term, second.term),
                List.of(first.factor, signed.apply(second.factor)));
    }

    private int add(Form form, Term term, List<Term> parts, List<Term> factors) {
        List<Integer> positions = new ArrayList<>();
        for (Term part : parts) {
            positions.add(add(part));
        }
        return add(new Node(form, term, positions, factors));
    }

    private int add(Node node) {
        Object kind = node.form != Form.TERM
                ? node.form
                : node.term instanceof Term.Operation operation
                        ? operation.operator()
                        : node.parts.isEmpty() ? node.term : "if";
        return known.computeIfAbsent(List.of(kind, node.parts, node.factors), unseen -> {
            nodes.add(node);
            return nodes.size() - 1;
        });
    }

    private static Scaled scaled(Term term) {
        for (int i = 0; i < 2 && is(term, Operator.MULTIPLY); i++) {
            if (isUniform(term.parts().get(i))) {
                return new Scaled(term.parts().get(1 - i), term.parts().get(i));
            }
        }
        return is(term, Operator.NEGATE)
                ? new Scaled(term.parts().get(0), new Term.Constant(-1))
                : new Scaled(term, ONE);
    }

    private static boolean is(Term term, Operator operator) {
        return term instanceof Term.Operation operation && operation.operator() == operator;
    }

    private static boolean isUniform(Term term) {
        for (Term part : term.parts()) {
            if (!isUniform(part)) {
                return false;
            }
        }
        return !term.parts().isEmpty() || term instanceof Term.Constant || term instanceof Term.Variable;
    }

    /** A register is used again once its numbers are no longer needed, so that all registers fit in the processor's cache. */
    private int[] assignRegisters(int[] lastUses) {
        int[] registers = new int[nodes.size()];
        var free = new BitSet();
        for (int position = 0; position < nodes.size(); position++) {
            Node node = nodes.get(position);
            int[] parts = new int[4];
            for (int i = 0; i < node.parts.size(); i++) {
                parts[i] = registers[node.parts.get(i)];
                free.set(parts[i], lastUses[node.parts.get(i)] == position);
            }
            registers[position] = free.isEmpty() ? registerCount++ : free.nextSetBit(0);
            free.clear(registers[position]);
            instructions.add(new Instruction(node.form, node.term, parts, node.factors, registers[position]));
        }
        return registers;
    }
}
