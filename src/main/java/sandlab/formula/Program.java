package sandlab.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Some terms, turned into a list of instructions. Each instruction computes one term for many cells, and puts the numbers into an
 * array that is called a <em>register</em>. A term that occurs twice is computed once.
 *
 * <pre>
 *   u + 0.1 * u     register 0 holds 0.1     1 = read u     2 = 0 × 1     1 = 1 + 2
 * </pre>
 */
final class Program {
    /** Computes a term from the registers of its parts. A register that the term does not need is that of its first part, or 0. */
    record Instruction(Term term, int first, int second, int third, int result) {}

    /** A term that is the same for all cells. It is computed once for each step, in double precision, and has a register to itself. */
    record Uniform(Term term, int register) {}

    private record Node(Term term, List<Integer> parts) {}

    final List<Instruction> instructions = new ArrayList<>();
    final List<Uniform> uniforms = new ArrayList<>();

    /** The register that holds each of the given terms in the end. */
    final int[] results;

    int registerCount;

    private final List<Node> nodes = new ArrayList<>();
    private final Map<Object, Integer> known = new HashMap<>();
    private final BitSet isUniform = new BitSet();

    Program(List<Term> terms) {
        results = terms.stream().mapToInt(this::add).toArray();
        int[] lastUses = new int[nodes.size()];
        Arrays.fill(lastUses, -1);
        for (int node = isUniform.nextClearBit(0); node < nodes.size(); node = isUniform.nextClearBit(node + 1)) {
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
        if (term instanceof Term.Operation power
                && power.operator() == Operator.POW
                && term.parts().get(1).equals(new Term.Constant(2))) {
            int base = add(term.parts().get(0));
            return add(Operator.MULTIPLY.of(term.parts().get(0), term.parts().get(0)), List.of(base, base));
        }
        List<Integer> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(add(part));
        }
        return add(term, parts);
    }

    private int add(Term term, List<Integer> parts) {
        Object key = parts.isEmpty()
                ? term
                : List.of(
                        term instanceof Term.Operation operation
                                ? operation.operator().name()
                                : "if",
                        parts);
        return known.computeIfAbsent(key, unseen -> {
            isUniform.set(
                    nodes.size(),
                    parts.isEmpty()
                            ? term instanceof Term.Constant || term instanceof Term.Variable
                            : parts.stream().allMatch(isUniform::get));
            nodes.add(new Node(term, parts));
            return nodes.size() - 1;
        });
    }

    /** A register is used again once its numbers are no longer needed, so that all registers fit in the processor's cache. */
    private int[] assignRegisters(int[] lastUses) {
        int[] registers = new int[nodes.size()];
        var free = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            List<Integer> parts = nodes.get(node).parts;
            if (!isUniform.get(node)) {
                for (int part : parts) {
                    if (lastUses[part] == node && !isUniform.get(part)) {
                        free.set(registers[part]);
                    }
                }
                registers[node] = free.isEmpty() ? registerCount++ : free.nextSetBit(0);
                free.clear(registers[node]);
                IntUnaryOperator of = i -> parts.isEmpty() ? 0 : registers[parts.get(i < parts.size() ? i : 0)];
                instructions.add(new Instruction(
                        nodes.get(node).term, of.applyAsInt(0), of.applyAsInt(1), of.applyAsInt(2), registers[node]));
            } else if (lastUses[node] >= 0) {
                registers[node] = registerCount++;
                uniforms.add(new Uniform(nodes.get(node).term, registers[node]));
            }
        }
        return registers;
    }
}
