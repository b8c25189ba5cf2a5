package sandlab.session.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Point;
import sandlab.json.Json;
import sandlab.material.Material;

/**
 * A rule as the editor shows it. While it is being drawn it may be invalid, and the document then keeps an older version.
 *
 * @param saved the version that is in the document, or empty if the rule has never been valid
 * @param problem why {@code shown} is invalid, or "" if it is valid
 */
public record RuleDraft(Json shown, Optional<Json> saved, String problem) {
    public static final String BEFORE = "before";
    public static final String AFTER = "after";
    public static final char ANYTHING = '?';
    public static final char EMPTY = '.';

    public static RuleDraft of(Json valid) {
        return new RuleDraft(valid, Optional.of(valid), "");
    }

    /** A new rule, whose square pictures hold only "anything". */
    public static RuleDraft blank(int side) {
        List<String> rows = Collections.nCopies(side, String.valueOf(ANYTHING).repeat(side));
        return new RuleDraft(Json.of(Json.members(BEFORE, rows, AFTER, rows)), Optional.empty(), "");
    }

    public boolean isUnfinished() {
        return !problem.isEmpty();
    }

    public RuleDraft changed(UnaryOperator<Json> change) {
        return new RuleDraft(change.apply(shown), saved, problem);
    }

    /** Sets a key of the rule, or removes it if the value is its default. */
    public RuleDraft with(String key, Object value, String usual) {
        return changed(old -> Written.withUnlessDefault(old, key, value, usual));
    }

    /** {@code typed} is a number or a formula. With none, the rule always applies. */
    public RuleDraft withChance(String typed) {
        return with("chance", Written.numberOrFormula(typed.isEmpty() ? "1" : typed), "1");
    }

    /** Adds a count of the first material in the pictures, as that is the likely one. It allows no number yet. */
    public RuleDraft withNewCount(Map<Character, PictureCell> palette) {
        String likely = symbols()
                .chars()
                .mapToObj(symbol -> palette.getOrDefault((char) symbol, PictureCell.ANYTHING))
                .flatMap(cell -> cell.materials().stream())
                .filter(material -> !material.isEmpty())
                .map(Material::name)
                .findFirst()
                .orElse("empty");
        return withCounts(all -> all.add(Json.of(Json.members("of", likely, "is", List.of()))));
    }

    /** The rows of the picture {@link #BEFORE} or {@link #AFTER}. A rule that only sets values may leave the second one out. */
    public List<String> rows(String picture) {
        return Written.texts(shown, shown.member(picture).isPresent() ? picture : BEFORE);
    }

    /** The cells of the picture {@link #BEFORE} or {@link #AFTER}, row by row. A symbol with no meaning is shown as it is. */
    public List<List<PictureCell>> cells(String picture, Map<Character, PictureCell> palette) {
        return rows(picture).stream()
                .map(row -> row.chars()
                        .mapToObj(symbol -> palette.getOrDefault(
                                (char) symbol, new PictureCell(List.of(), Character.toString(symbol))))
                        .toList())
                .toList();
    }

    /** The symbols of both pictures. */
    public String symbols() {
        return String.join("", rows(BEFORE)) + String.join("", rows(AFTER));
    }

    public int width() {
        return rows(BEFORE).get(0).length();
    }

    public int height() {
        return rows(BEFORE).size();
    }

    public String name() {
        return Written.text(shown, "name", "");
    }

    public String chance() {
        return Written.text(shown, "chance", "1");
    }

    /** The formula of its {@code if}, or "". */
    public String condition() {
        return Written.text(shown, "if", "");
    }

    public String symmetry() {
        return Written.text(shown, "symmetry", "none").toLowerCase(Locale.ROOT);
    }

    public boolean isEnabled() {
        return Boolean.parseBoolean(Written.text(shown, "enabled", "true"));
    }

    public List<Json> counts() {
        return Written.oneOrList(shown, "count");
    }

    public RuleDraft withCounts(Consumer<List<Json>> change) {
        List<Json> next = Written.changed(counts(), change);
        return changed(
                rule -> next.isEmpty() ? Written.without(rule, "count") : Written.withOneOrList(rule, "count", next));
    }

    /** Lets the rule set a value. With an empty formula, it leaves the value as it is. */
    public RuleDraft withFormula(String value, String formula) {
        return changed(rule -> {
            Json next = Written.withFormula(rule, value, formula);
            return Written.assignmentsOf(next).isEmpty() ? Written.without(next, "set") : next;
        });
    }

    public RuleDraft painted(String picture, Point place, char symbol) {
        var row = new StringBuilder(rows(picture).get(place.y()));
        row.setCharAt(place.x(), symbol);
        List<String> next = Written.changed(rows(picture), rows -> rows.set(place.y(), row.toString()));
        return changed(rule -> Written.with(rule, picture, next));
    }

    /** Cuts or extends both pictures at the right and at the bottom. New cells hold "anything". */
    public RuleDraft resized(int width, int height) {
        Function<String, List<String>> resize = picture -> IntStream.range(0, height)
                .mapToObj(y -> y < height() ? rows(picture).get(y) : "")
                .map(row -> StringUtils.rightPad(row, width, ANYTHING).substring(0, width))
                .toList();
        return changed(
                rule -> Written.with(Written.with(rule, BEFORE, resize.apply(BEFORE)), AFTER, resize.apply(AFTER)));
    }

    /** The first written position that is not empty before, or else the first written position. If the rule only sets values, it is the first cell that its picture names. */
    public Optional<Point> anchor() {
        String before = String.join("", rows(BEFORE));
        String after = String.join("", rows(AFTER));
        return IntStream.range(0, before.length())
                .filter(i -> after.charAt(i) != before.charAt(i) && after.charAt(i) != ANYTHING)
                .boxed()
                .min(Comparator.comparing(i -> before.charAt(i) == EMPTY))
                .or(() -> IntStream.range(0, Written.assignmentsOf(shown).isEmpty() ? 0 : before.length())
                        .boxed()
                        .min(Comparator.comparing(
                                i -> before.charAt(i) == ANYTHING ? 2 : before.charAt(i) == EMPTY ? 1 : 0)))
                .map(i -> new Point(i % width(), i / width()));
    }

    /** Says in words what the pictures do not show: the counts, the formulas, the chance and the symmetry. Each has a line. */
    public String conditions() {
        List<String> lines = new ArrayList<>();
        counts().forEach(count -> lines.add(new CountDraft(count).describe()));
        if (!condition().isEmpty()) {
            lines.add("if " + condition());
        }
        lines.addAll(Written.assignmentsOf(shown));
        if (!chance().equals("1")) {
            lines.add("chance " + chance());
        }
        switch (symmetry()) {
            case "mirror" -> lines.add("also mirrored");
            case "rotate" -> lines.add("also rotated");
            case "all" -> lines.add("also mirrored and rotated");
            default -> {}
        }
        return String.join("\n", lines);
    }
}
