package sandlab.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.Symmetry;
import sandlab.rule.stage.Variant;

/**
 * Reads the {@code before} and {@code after} of a rule, and turns them into tests and writes.
 *
 * @param legend the ids of the materials for which each symbol stands
 */
record PictureReader(Map<Character, BitSet> legend, Materials materials, Stage.Schedule schedule, Topology topology) {
    static final char ANYTHING = '?';
    private static final char EMPTY = '.';

    private record Picture(List<String> rows) {
        char at(Point place) {
            return rows.get(place.y()).charAt(place.x());
        }

        Rect bounds() {
            return new Rect(0, 0, rows.get(0).length(), rows.size());
        }

        /** All positions, in reading order. */
        List<Point> places() {
            List<Point> places = new ArrayList<>();
            bounds().forEachCell((x, y) -> places.add(new Point(x, y)));
            return places;
        }

        String size() {
            return bounds().width() + " by " + bounds().height();
        }
    }

    /** Returns the variants of a rule, or empty if its pictures have a problem. */
    Optional<List<Variant>> read(Fields rule, Symmetry symmetry) {
        Optional<Picture> before =
                rule.required("before", "[\"s\", \".\"]", value -> fitting(picture(value), symmetry, value));
        return rule.required("after", "[\".\", \"s\"]", value -> {
                    Picture after = picture(value);
                    return before.map(first -> symmetry.variantsOf(variant(first, after, value), schedule));
                })
                .flatMap(variants -> variants);
    }

    private Picture picture(Value value) {
        String form = "a list of 1 to " + PictureRule.MAX_SIDE + " rows, as in [\"s\", \".\"]";
        List<Value> rows = value.items(form, 1, PictureRule.MAX_SIDE);
        for (Value row : rows) {
            int width = rows.get(0).text().length();
            if (row.text().isEmpty() || row.text().length() > PictureRule.MAX_SIDE) {
                throw row.expected("a row of 1 to " + PictureRule.MAX_SIDE + " symbols");
            }
            row.text().codePoints().forEach(symbol -> checkKnown(symbol, row));
            if (row.text().length() != width) {
                throw row.error("this row is " + row.text().length() + " wide, but the first row is " + width
                        + " wide; fill the rows up with ?");
            }
        }
        return new Picture(rows.stream().map(Value::text).toList());
    }

    private void checkKnown(int symbol, Value row) {
        if (symbol != ANYTHING && !(Character.isBmpCodePoint(symbol) && legend.containsKey((char) symbol))) {
            String symbols = legend.keySet().stream().map(String::valueOf).collect(Collectors.joining(" "));
            throw row.error(Spelling.quote(new String(Character.toChars(symbol)))
                    + " is not a known symbol; add it to the stage's \"legend\", or use one of ? " + symbols);
        }
    }

    /** Checks the size of a picture. In a wrapped world, it must not meet itself. */
    private Picture fitting(Picture picture, Symmetry symmetry, Value value) {
        Rect size = picture.bounds();
        if (schedule == Stage.Schedule.BLOCKS && (size.width() != 2 || size.height() != 2)) {
            throw value.error("this picture is " + picture.size() + ", but the pictures of blocks must be 2 by 2");
        }
        boolean turns = symmetry == Symmetry.ROTATE || symmetry == Symmetry.ALL;
        int longerSide = Math.max(size.width(), size.height());
        if ((topology.edges().wrapsX() && topology.world().width() < (turns ? longerSide : size.width()))
                || (topology.edges().wrapsY() && topology.world().height() < (turns ? longerSide : size.height()))) {
            throw value.error(
                    "this picture is larger than the wrapped world, so it would meet itself; make the world larger");
        }
        return picture;
    }

    private Variant variant(Picture before, Picture after, Value value) {
        if (!before.bounds().equals(after.bounds())) {
            throw value.error("this picture is " + after.size() + ", but \"before\" is " + before.size()
                    + "; give both the same size");
        }
        List<Point> written = before.places().stream()
                .filter(place -> after.at(place) != before.at(place) && after.at(place) != ANYTHING)
                .toList();
        if (written.isEmpty()) {
            throw value.error(
                    "this rule writes nothing, because \"after\" differs from \"before\" nowhere; change a symbol");
        }
        warnOfSurprises(before, after, written, value);
        List<Variant.Test> tests = before.places().stream()
                .filter(place -> before.at(place) != ANYTHING || written.contains(place))
                .map(place -> new Variant.Test(place.x(), place.y(), materialsOf(before.at(place))))
                .toList();
        List<Character> overwritten = written.stream().map(before::at).toList();
        List<Variant.Write> writes = written.stream()
                .map(place -> write(place, after.at(place), overwritten, value))
                .toList();
        Point anchor = schedule == Stage.Schedule.BLOCKS
                ? new Point(0, 0)
                : written.stream()
                        .filter(place -> before.at(place) != EMPTY)
                        .findFirst()
                        .orElse(written.get(0));
        return new Variant("", tests, writes)
                .transformed("as drawn", at -> new Point(at.x() - anchor.x(), at.y() - anchor.y()));
    }

    /** Warns about pictures that are valid, but do something else than they seem to do. */
    private void warnOfSurprises(Picture before, Picture after, List<Point> written, Value value) {
        if (written.stream().allMatch(place -> isSameCell(before.at(place), after.at(place)))) {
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
        if (legend.containsKey(ANYTHING)
                && Stream.of(before, after)
                        .anyMatch(picture ->
                                picture.places().stream().anyMatch(place -> picture.at(place) == ANYTHING))) {
            value.warn(
                    "in a rule, ? means anything, and not the material whose symbol it is; give that material another symbol");
        }
    }

    /** A new cell of a material that decays is not the same cell, because its lifetime starts again. */
    private boolean isSameCell(char before, char after) {
        BitSet ids = materialsOf(before);
        return ids.equals(materialsOf(after))
                && ids.cardinality() == 1
                && !materials.get(ids.nextSetBit(0)).decays();
    }

    private Variant.Write write(Point place, char symbol, List<Character> overwritten, Value after) {
        if (Collections.frequency(overwritten, symbol) == 1) {
            return new Variant.Write(place.x(), place.y(), overwritten.indexOf(symbol), Material.EMPTY);
        } else if (materialsOf(symbol).cardinality() > 1) {
            throw after.error(Spelling.quote(String.valueOf(symbol))
                    + " stands for several materials, so it is not clear which one to write; use the symbol of one material,"
                    + " or let this symbol move here from exactly one place of \"before\"");
        }
        return new Variant.Write(
                place.x(),
                place.y(),
                Variant.Write.NO_SOURCE,
                materialsOf(symbol).nextSetBit(0));
    }

    /** A ? is tested only where it is written. It must not be a wall or a body there, as no rule can change those. */
    private BitSet materialsOf(char symbol) {
        var paintable = new BitSet();
        paintable.set(0, materials.paintable().size());
        return symbol == ANYTHING ? paintable : Objects.requireNonNull(legend.get(symbol));
    }
}
