package sandlab.formula;

import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Edges;

/**
 * All that a formula about cells can read.
 *
 * @param salt gives other random numbers to each stage, rule, attempt or layer of paint
 */
public record FormulaInput(CellStore cells, Edges edges, Dice dice, long salt) {}
