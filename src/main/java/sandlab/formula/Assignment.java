package sandlab.formula;

import sandlab.grid.Point;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.text.InputException;

/** Gives a value the result of a formula. It is one member of a {@code set} in a scenario. */
public record Assignment(CellValue value, CellFormula formula) {
    /** The term for a cell that stays in its place. It leaves a moving value alone in a cell that has no grain. */
    public Term term(Materials materials) {
        return value.moves()
                ? new Term.Choice(
                        new Term.Read(Source.OfMaterials.grains(materials), 0, 0),
                        formula.term(),
                        new Term.Constant(value.initial()))
                : formula.term();
    }

    /** Returns the error for a result that is infinite or NaN. {@code where} names the step and the stage, or the paint. */
    public InputException blowUp(String where, Point cell) {
        boolean spreads = formula.placesRead().anyMatch(place -> place.x() != 0 || place.y() != 0);
        return formula.error(
                where + " gives " + value.name() + " no finite number at the cell " + cell + ", so the run stops. "
                        + (spreads
                                ? "The usual cause is a diffusion constant that is too large: the factor before laplace may be 0.25 at most. Also look"
                                : "Look")
                        + " for a division by 0, the root or logarithm of a negative number, or a number that grows beyond 3e38");
    }
}
