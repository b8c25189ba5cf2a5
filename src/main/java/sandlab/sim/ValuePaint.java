package sandlab.sim;

import java.util.List;
import sandlab.formula.Assignment;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.FormulaInput;
import sandlab.grid.BitGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.HeatLedger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.rule.Automaton;
import sandlab.text.NumberFormats;

/**
 * The {@code set} of one layer of paint, and the cells that the layer has covered.
 *
 * @param covered marks those cells, counted from the corner of the area
 * @param salt gives the layer random numbers of its own
 */
public record ValuePaint(List<Assignment> set, Rect area, BitGrid covered, Dice dice, long salt) {
    /** Computes all formulas, and then stores their results. If one of them is not finite, it throws and changes nothing.
     *
     * @param ledger is told of the heat that each cell gains
     */
    public void applyTo(CellStore cells, Automaton automaton, HeatLedger ledger) {
        var evaluator = new BlockEvaluator(
                set.stream().map(one -> one.term(automaton.materials())).toList());
        float[][] numbers = new float[set.size()][(int) area.area()];
        evaluator.forEachBlock(new FormulaInput(cells, automaton.edges(), dice, salt), area, block -> {
            for (int i = 0; i < set.size(); i++) {
                for (int y = block.y(); y < block.bottom(); y++) {
                    System.arraycopy(
                            evaluator.results(i),
                            evaluator.index(block.x(), y),
                            numbers[i],
                            indexOf(block.x(), y),
                            block.width());
                }
            }
        });
        forEachResult((x, y, i) -> {
            if (!Float.isFinite(numbers[i][indexOf(x, y)])) {
                throw set.get(i)
                        .blowUp("in step " + NumberFormats.count(dice.step()) + ", this paint", new Point(x, y));
            }
        });
        forEachResult((x, y, i) -> {
            CellValue value = set.get(i).value();
            float stored = value.storedFor(cells.materialAt(x, y), numbers[i][indexOf(x, y)]);
            if (value.isTemperature()) {
                ledger.record((long) stored - cells.values().heatAt(x, y));
            }
            cells.values().set(value, x, y, stored);
        });
    }

    private interface ResultAction {
        void at(int x, int y, int assignment);
    }

    private void forEachResult(ResultAction action) {
        area.forEachCell((x, y) -> {
            for (int i = 0; i < set.size() && covered.get(x - area.x(), y - area.y()); i++) {
                action.at(x, y, i);
            }
        });
    }

    private int indexOf(int x, int y) {
        return (y - area.y()) * area.width() + x - area.x();
    }
}
