package sandlab.explain;

import sandlab.formula.Assignment;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.CellFormula;
import sandlab.formula.FormulaInput;
import sandlab.formula.Term;
import sandlab.grid.Point;
import sandlab.material.CellValue;
import sandlab.rule.stage.StagePlan;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Explains a stage of formulas. It shows each formula with the cell's own numbers filled in. */
final class FormulaExplainer {
    private FormulaExplainer() {}

    /** The simulation must be just before the stage's phase. A value that moves is explained where the grain is now. */
    static void explain(ExplanationBuilder builder, Simulation run, StagePlan plan, String section) {
        FormulaInput input = plan.inputFor(run.cells(), run.scenario().dice(run.step()));
        for (Assignment assignment : plan.stage.set()) {
            String name = assignment.value().name();
            Point at = assignment.value().moves() ? builder.place : builder.start;
            if (assignment.value().moves() && !builder.hasGrain()) {
                builder.addSentence(section, "The value %s belongs to grains, and this cell has none.", name);
            } else if (!plan.stage.area().contains(at)) {
                builder.addSentence(
                        section, "This cell is outside the stage's rectangle, so its %s stays as it is.", name);
            } else {
                builder.addSentence(section, "%s", describe(assignment, input, at));
            }
        }
    }

    static String describe(Assignment assignment, FormulaInput input, Point at) {
        return "The new " + assignment.value().name() + " is " + assignment.formula() + "."
                + filledIn(assignment.formula(), input, at);
    }

    /** Returns a sentence such as " Here that is 0.5 + 0.2 * (-1) = 0.3.", or "" if the formula is only a number. */
    static String filledIn(CellFormula formula, FormulaInput input, Point at) {
        var text = new StringBuilder(formula.toString());
        for (int i = formula.words().size() - 1; i >= 0; i--) {
            CellFormula.Word word = formula.words().get(i);
            float number = BlockEvaluator.resultAt(word.term(), input, at.x(), at.y());
            text.replace(
                    word.start(),
                    word.end(),
                    number >= 0 ? NumberFormats.brief(number) : "(" + NumberFormats.brief(number) + ")");
        }
        float result = CellValue.flushed(BlockEvaluator.resultAt(formula.term(), input, at.x(), at.y()));
        if (formula.term() instanceof Term.Constant && formula.words().isEmpty()) {
            return "";
        }
        return " Here that is "
                + (formula.term().parts().isEmpty() ? "" : text + (Float.isFinite(result) ? " = " : ", which gives "))
                + NumberFormats.brief(result) + ".";
    }
}
