package sandlab.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import sandlab.grid.Point;

/** A parsed formula, or a part of one. The terms of a formula form a tree. */
public sealed interface Term {
    /** The variable that holds the number of the step. */
    String STEP = "step";

    record Constant(double number) implements Term {}

    /** A number that is the same for all cells, such as a parameter or the step. */
    record Variable(String name) implements Term {}

    /** What the cell (dx, dy) away holds. */
    record Read(Source source, int dx, int dy) implements Term {}

    /** The cell's x, or its y. */
    record Coordinate(boolean isY) implements Term {}

    /** A number from 0 to 1, which is new for each cell and step. Each stream gives another number. */
    record Draw(long stream) implements Term {}

    record Operation(Operator operator, List<Term> parts) implements Term {}

    /** Gives {@code then} if the test is not 0. The term that is not chosen may have no result. */
    record Choice(Term test, Term then, Term otherwise) implements Term {
        @Override
        public List<Term> parts() {
            return List.of(test, then, otherwise);
        }
    }

    /** The terms from which this one is computed. A term with no parts is a <em>leaf</em>. */
    default List<Term> parts() {
        return List.of();
    }

    /**
     * Computes one result, in double precision. It is NaN if there is none.
     *
     * @param leaves gives the number of each leaf that is not a constant
     * @param nanIsUnknown whether NaN stands for any number, and not for none. Then 0 times it is 0
     */
    default double evaluate(ToDoubleFunction<Term> leaves, boolean nanIsUnknown) {
        if (this instanceof Operation operation) {
            double first = parts().get(0).evaluate(leaves, nanIsUnknown);
            double second = parts().size() == 1 ? 0 : parts().get(1).evaluate(leaves, nanIsUnknown);
            boolean isZero = operation.operator == Operator.MULTIPLY
                    ? first == 0 || second == 0
                    : operation.operator == Operator.DIVIDE && first == 0 && second != 0;
            boolean isOne = operation.operator == Operator.POW && (first == 1 || second == 0);
            if (nanIsUnknown && (isZero || isOne)) {
                return isZero ? 0 : 1;
            }
            return operation.operator.apply(first, second);
        } else if (this instanceof Choice choice) {
            double test = choice.test.evaluate(leaves, nanIsUnknown);
            if (!Double.isNaN(test)) {
                return (test != 0 ? choice.then : choice.otherwise).evaluate(leaves, nanIsUnknown);
            }
            double then = nanIsUnknown ? choice.then.evaluate(leaves, true) : Double.NaN;
            return nanIsUnknown && then == choice.otherwise.evaluate(leaves, true) ? then : Double.NaN;
        }
        return this instanceof Constant constant ? constant.number : leaves.applyAsDouble(this);
    }

    /** Returns all leaves, from left to right. */
    default List<Term> leaves() {
        List<Term> found = new ArrayList<>();
        withLeaves(leaf -> {
            found.add(leaf);
            return leaf;
        });
        return found;
    }

    /** Returns a copy in which each leaf has been replaced. */
    default Term withLeaves(UnaryOperator<Term> replace) {
        Term[] parts = new Term[parts().size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = parts().get(i).withLeaves(replace);
        }
        if (this instanceof Operation operation) {
            return operation.operator.of(parts);
        }
        return this instanceof Choice ? new Choice(parts[0], parts[1], parts[2]) : replace.apply(this);
    }

    /** Returns a copy that reads other neighbours: the place of each {@link Read} is moved by a function. */
    default Term transformed(UnaryOperator<Point> transform) {
        return withLeaves(leaf -> {
            if (leaf instanceof Read read) {
                Point at = transform.apply(new Point(read.dx, read.dy));
                return new Read(read.source, at.x(), at.y());
            }
            return leaf;
        });
    }
}
