package sandlab.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sandlab.formula.CellFormula;
import sandlab.formula.Source;
import sandlab.formula.Term;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * What a formula about a cell can name, besides the parameters.
 *
 * @param sources the names that have a number for each cell, such as the values
 */
public record CellScope(Materials materials, Map<String, Source> sources) {
    /** The words that mean something else in a formula about a cell, so that no value can have them as its name. */
    public static final List<String> RESERVED = List.of(
            "x",
            "y",
            Term.STEP,
            "and",
            "or",
            "not",
            "if",
            "is",
            "random",
            "laplace",
            "sum4",
            "sum8",
            "count4",
            "count8",
            "array",
            CellValue.NOT_SHOWN);

    public static CellScope of(Materials materials, List<CellValue> values) {
        Map<String, Source> sources = new LinkedHashMap<>();
        values.forEach(value -> sources.put(value.name(), new Source.OfValue(value)));
        return new CellScope(materials, sources);
    }

    /** Returns a copy with one more name. */
    public CellScope with(String name, Source source) {
        Map<String, Source> all = new LinkedHashMap<>(sources);
        all.put(name, source);
        return new CellScope(materials, all);
    }

    /** Parses a formula that sandlab itself has written. */
    public CellFormula parse(String text) {
        return new CellFormula(
                text,
                new CellVocabulary(Map.of(), this, "").parse(text),
                List.of(),
                message -> new InputException(Location.of("paint"), message));
    }

    /** Returns what is wrong with a formula, or "" if nothing is. */
    public String mistakeIn(String text, Map<String, Double> parameters) {
        try {
            new CellVocabulary(parameters, this, "").parse(text);
            return "";
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
