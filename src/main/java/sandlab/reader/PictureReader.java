package sandlab.reader;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.RuleFormulas;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.Symmetry;
import sandlab.rule.stage.Variant;

/** Reads the {@code before} and {@code after} of a rule, and turns them into tests and writes. */
record PictureReader(Legend legend, Materials materials, Stage.Schedule schedule, Topology topology) {
    private static final char ANYTHING = Legend.ANYTHING;
    private static final char EMPTY = '.';

    /** Returns a rule as it was drawn, with no counts, or empty if its pictures have a problem. */
    Optional<Variant> read(Fields rule, Symmetry symmetry) {
        Optional<SymbolPicture> before =
                rule.required("before", "[\"s\", \".\"]", value -> fitting(legend.picture(value), symmetry, value));
        boolean setsValues = rule.optional("set", set -> !set.keys().isEmpty(), false);
        if (setsValues && !rule.has("after")) {
            return before.flatMap(first -> rule.optional("before", value -> variant(first, first, true, value)));
        }
        return rule.required("after", "[\".\", \"s\"]", value -> {
                    SymbolPicture after = legend.picture(value);
                    return before.map(first -> variant(first, after, setsValues, value));
                })
                .flatMap(variant -> variant);
    }

    private SymbolPicture fitting(SymbolPicture picture, Symmetry symmetry, Value value) {
        if (schedule == Stage.Schedule.BLOCKS && !picture.bounds().equals(new Rect(0, 0, 2, 2))) {
            throw value.error("this picture is " + picture.size() + ", but the pictures of blocks must be 2 by 2");
        }
        picture.checkFits(topology, symmetry, value);
        return picture;
    }

    private Variant variant(SymbolPicture before, SymbolPicture after, boolean setsValues, Value value) {
        if (!before.bounds().equals(after.bounds())) {
            throw value.error("this picture is " + after.size() + ", but \"before\" is " + before.size()
                    + "; give both the same size");
        }
        List<Point> changed = before.places().stream()
                .filter(place -> after.at(place) != before.at(place) && after.at(place) != ANYTHING)
                .toList();
        if (changed.isEmpty() && !setsValues) {
            throw value.error(
                    "this rule writes nothing, because \"after\" differs from \"before\" nowhere; change a symbol");
        }
        if (!changed.isEmpty()) {
            warnOfSurprises(before, after, changed, setsValues, value);
        }
        List<Point> written = changed.isEmpty() ? List.of(firstNamedPlace(before)) : changed;
        List<Variant.Test> tests = before.places().stream()
                .filter(place -> before.at(place) != ANYTHING || written.contains(place))
                .map(place -> new Variant.Test(place.x(), place.y(), legend.materialsOf(before.at(place))))
                .toList();
        List<Character> overwritten = written.stream().map(before::at).toList();
        List<Variant.Write> writes = written.stream()
                .map(place -> write(place, (changed.isEmpty() ? before : after).at(place), overwritten, value))
                .toList();
        Point anchor = schedule == Stage.Schedule.BLOCKS
                ? new Point(0, 0)
                : written.stream()
                        .filter(place -> before.at(place) != EMPTY)
                        .findFirst()
                        .orElse(written.get(0));
        return new Variant(tests, List.of(), writes, RuleFormulas.NONE)
                .transformed("as drawn", at -> new Point(at.x() - anchor.x(), at.y() - anchor.y()));
    }

    /** The anchor of a rule that only sets values. The rule writes this cell again as it was. */
    private static Point firstNamedPlace(SymbolPicture picture) {
        return picture.places().stream()
                .min(Comparator.comparingInt(
                        place -> picture.at(place) == ANYTHING ? 2 : picture.at(place) == EMPTY ? 1 : 0))
                .orElseThrow();
    }

    /** Warns about pictures that are valid, but do something else than they seem to do. */
    private void warnOfSurprises(
            SymbolPicture before, SymbolPicture after, List<Point> written, boolean setsValues, Value value) {
        if (!setsValues && written.stream().allMatch(place -> isSameCell(before.at(place), after.at(place)))) {
            value.warn("this rule changes no material, because the symbols that differ stand for the same one");
        }
        boolean looksLikeSwap = written.stream()
                .filter(place -> before.at(place) == ANYTHING)
                .anyMatch(target -> written.stream().noneMatch(place -> before.at(place) == after.at(target))
                        && before.places().stream()
                                .anyMatch(
                                        place -> before.at(place) == after.at(target) && after.at(place) == ANYTHING));
        if (looksLikeSwap) {
            value.warn(
                    "this rule copies a cell and does not swap it, because ? in \"after\" leaves a cell as it is; to swap,"
                            + " use a symbol for several materials; to copy, write the cell's own symbol in place of that ?");
        }
        if (legend.defines(ANYTHING)
                && Stream.of(before, after)
                        .anyMatch(picture ->
                                picture.places().stream().anyMatch(place -> picture.at(place) == ANYTHING))) {
            value.warn(
                    "in a rule, ? means anything, and not the material whose symbol it is; give that material another symbol");
        }
    }

    /** A new cell of a material that decays is not the same cell, because its lifetime starts again. */
    private boolean isSameCell(char before, char after) {
        BitSet ids = legend.materialsOf(before);
        return ids.equals(legend.materialsOf(after))
                && ids.cardinality() == 1
                && !materials.get(ids.nextSetBit(0)).decays();
    }

    private Variant.Write write(Point place, char symbol, List<Character> overwritten, Value after) {
        if (Collections.frequency(overwritten, symbol) == 1) {
            return new Variant.Write(place.x(), place.y(), overwritten.indexOf(symbol), Material.EMPTY);
        } else if (legend.materialsOf(symbol).cardinality() > 1) {
            throw after.error(Spelling.quote(String.valueOf(symbol))
                    + " stands for several materials, so it is not clear which one to write; use the symbol of one material,"
                    + " or let this symbol move here from exactly one place of \"before\"");
        }
        return new Variant.Write(
                place.x(),
                place.y(),
                Variant.Write.NO_SOURCE,
                legend.materialsOf(symbol).nextSetBit(0));
    }
}
