package sandlab.formula;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;

/**
 * Computes some terms for a rectangle of cells, which is called a <em>block</em>. It runs one short loop for each operation, over all
 * cells of the block. That is fast, and needs no generated code. Each thread needs its own evaluator.
 *
 * <p>It first copies the block and a margin around it into a <em>tile</em>. The registers have rows as long as those of the tile. So
 * the neighbours of all cells, on one side, are one piece of the tile. The results in the margin mean nothing.
 */
public final class BlockEvaluator {
    /** The cells of a block. A larger one does not fit in the processor's cache, and a smaller one spends its time on starting loops. */
    private static final int BLOCK_CELLS = 4096;

    private static final int MAX_BLOCK_WIDTH = 128;

    private final Program program;
    private final Program.Instruction[] instructions;
    private final SourceTile[] tiles;

    /** For each instruction that reads a source, the position of its tile. */
    private final int[] tileOf;

    private final int marginX;
    private final int marginY;
    private float[][] registers = {};
    private Rect block = Rect.EMPTY;
    private int stride;

    /** The two factors of each instruction, and the step for which they have been computed. */
    private final float[][] factors;

    private int factorsStep = -1;

    public BlockEvaluator(List<Term> terms) {
        program = new Program(terms);
        instructions = program.instructions.toArray(Program.Instruction[]::new);
        factors = new float[instructions.length][2];
        List<Term.Read> reads = Stream.of(instructions)
                .map(Program.Instruction::term)
                .filter(Term.Read.class::isInstance)
                .map(Term.Read.class::cast)
                .toList();
        List<Source> sources = reads.stream().map(Term.Read::source).distinct().toList();
        tiles = sources.stream().map(SourceTile::new).toArray(SourceTile[]::new);
        tileOf = Stream.of(instructions)
                .mapToInt(one -> one.term() instanceof Term.Read read ? sources.indexOf(read.source()) : 0)
                .toArray();
        marginX = reads.stream().mapToInt(read -> Math.abs(read.dx())).max().orElse(0);
        marginY = reads.stream().mapToInt(read -> Math.abs(read.dy())).max().orElse(0);
    }

    /** Computes one term for one cell. This is slow, so it is for explanations and rare cases. */
    public static float resultAt(Term term, FormulaInput input, int x, int y) {
        var evaluator = new BlockEvaluator(List.of(term));
        evaluator.evaluate(input, new Rect(x, y, 1, 1));
        return evaluator.results(0)[0];
    }

    /** Divides an area into blocks. It computes one after another, and calls the action with each while its results can be read. */
    public void forEachBlock(FormulaInput input, Rect area, Consumer<Rect> action) {
        for (int x = area.x(); x < area.right(); x += MAX_BLOCK_WIDTH) {
            int width = Math.min(MAX_BLOCK_WIDTH, area.right() - x);
            for (int y = area.y(); y < area.bottom(); y += BLOCK_CELLS / width) {
                evaluate(input, new Rect(x, y, width, Math.min(BLOCK_CELLS / width, area.bottom() - y)));
                action.accept(block);
            }
        }
    }

    /** Computes the terms for a block. */
    public void evaluate(FormulaInput input, Rect cells) {
        load(input, cells);
        compute(input);
    }

    /** Computes the terms for one cell, as if some sources had other numbers there. {@code own} returns NaN for all others. */
    public void evaluateWith(FormulaInput input, int x, int y, ToDoubleFunction<Source> own) {
        load(input, new Rect(x, y, 1, 1));
        for (SourceTile tile : tiles) {
            double number = own.applyAsDouble(tile.source);
            if (!Double.isNaN(number)) {
                tile.numbers[marginY * stride + marginX] = (float) number;
            }
        }
        compute(input);
    }

    /** The results of one term for the last block. {@link #index} finds a cell in them. */
    public float[] results(int term) {
        return registers[program.results[term]];
    }

    public int index(int x, int y) {
        return (y - block.y()) * stride + x - block.x();
    }

    private void load(FormulaInput input, Rect cells) {
        block = cells;
        stride = cells.width() + 2 * marginX;
        var withMargin = new Rect(cells.x() - marginX, cells.y() - marginY, stride, cells.height() + 2 * marginY);
        for (SourceTile tile : tiles) {
            tile.load(input, withMargin);
        }
    }

    private void compute(FormulaInput input) {
        int count = index(block.right(), block.bottom() - 1);
        if (registers.length == 0 || registers[0].length < count) {
            registers = new float[program.registerCount][count];
        }
        if (factorsStep != input.dice().step()) {
            computeFactors(input.dice().step());
        }
        for (int i = 0; i < instructions.length; i++) {
            Program.Instruction next = instructions[i];
            float[] a = registers[next.parts()[0]];
            float[] b = registers[next.parts()[1]];
            float[] c = registers[next.parts()[2]];
            float[] result = registers[next.result()];
            switch (next.form()) {
                case UNIFORM -> Arrays.fill(result, 0, count, factors[i][0]);
                case SCALED -> FloatLoops.scale(a, factors[i][0], factors[i][1], result, count);
                case WEIGHTED_SUM -> FloatLoops.addWeighted(a, factors[i][0], b, factors[i][1], result, count);
                case SUM_OF_FOUR -> FloatLoops.addFour(a, b, c, registers[next.parts()[3]], result, count);
                case TERM -> {
                    if (next.term() instanceof Term.Operation operation) {
                        FloatLoops.apply(operation.operator(), a, b, result, count);
                    } else if (next.term() instanceof Term.Read read) {
                        System.arraycopy(
                                tiles[tileOf[i]].numbers,
                                (marginY + read.dy()) * stride + marginX + read.dx(),
                                result,
                                0,
                                count);
                    } else if (next.term() instanceof Term.Choice) {
                        FloatLoops.choose(a, b, c, result, count);
                    } else {
                        fillByPlace(next.term(), input, result);
                    }
                }
            }
        }
    }

    private void computeFactors(int step) {
        for (int i = 0; i < instructions.length; i++) {
            for (int j = 0; j < instructions[i].factors().size(); j++) {
                factors[i][j] = (float) instructions[i].factors().get(j).evaluate(variable -> step, false);
            }
        }
        factorsStep = step;
    }

    /** Computes a coordinate or a random number. */
    private void fillByPlace(Term term, FormulaInput input, float[] result) {
        Point origin = input.cells().values().origin();
        for (int y = block.y(); y < block.bottom(); y++) {
            int first = index(block.x(), y);
            if (term instanceof Term.Draw draw) {
                input.dice()
                        .fractions(
                                Purpose.FORMULA,
                                Dice.mix(input.salt(), draw.stream()),
                                block.x(),
                                y,
                                block.width(),
                                result,
                                first);
            } else if (((Term.Coordinate) term).isY()) {
                Arrays.fill(result, first, first + block.width(), origin.y() + y);
            } else {
                for (int i = 0; i < block.width(); i++) {
                    result[first + i] = origin.x() + block.x() + i;
                }
            }
        }
    }
}
