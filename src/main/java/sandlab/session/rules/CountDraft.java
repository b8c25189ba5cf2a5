package sandlab.session.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Point;
import sandlab.json.Json;
import sandlab.rule.stage.PictureRule;

/** One test of a rule's neighbours as it is written, with the changes that the editor can make to it. */
public record CountDraft(Json written) {
    public static final String DRAWN = "drawn";
    private static final String NEIGHBOURS = "neighbours";
    private static final String ALLOWED = "is";
    private static final char MARK = 'x';
    private static final char BLANK = '.';

    /** Returns "8", "4" or {@link #DRAWN}. */
    public String kind() {
        return written.member(NEIGHBOURS).filter(Json.Array.class::isInstance).isPresent()
                ? DRAWN
                : Written.text(written, NEIGHBOURS, "8");
    }

    /** The neighbours as a picture, also if they are written as a number. */
    public List<String> rows() {
        return switch (kind()) {
            case DRAWN -> Written.texts(written, NEIGHBOURS);
            case "4" -> List.of(".x.", "x.x", ".x.");
            default -> List.of("xxx", "x.x", "xxx");
        };
    }

    public boolean isNeighbour(Point place) {
        return rows().get(place.y()).charAt(place.x()) != BLANK;
    }

    public int size() {
        return String.join("", rows()).replace(String.valueOf(BLANK), "").length();
    }

    /** The allowed numbers, or their formulas. */
    public List<String> allowed() {
        return Written.texts(written, ALLOWED);
    }

    public CountDraft ofKind(String kind) {
        return withNeighbours(kind.equals(DRAWN) ? rows() : Integer.valueOf(kind));
    }

    /** Adds a cell to the neighbours, or removes it. */
    public CountDraft toggled(Point place) {
        var row = new StringBuilder(rows().get(place.y()));
        row.setCharAt(place.x(), isNeighbour(place) ? BLANK : MARK);
        return withNeighbours(Written.changed(rows(), rows -> rows.set(place.y(), row.toString())));
    }

    /** How far the picture reaches from the anchor. */
    public int reach() {
        return Math.max(rows().size(), rows().get(0).length()) / 2;
    }

    /** Cuts or extends the picture on all sides, to a square. */
    public CountDraft withReach(int reach) {
        List<String> rows = rows();
        int margin = PictureRule.MAX_SIDE;
        return withNeighbours(IntStream.rangeClosed(rows.size() / 2 - reach, rows.size() / 2 + reach)
                .mapToObj(y -> StringUtils.center(y >= 0 && y < rows.size() ? rows.get(y) : "", 2 * margin + 1, BLANK))
                .map(row -> row.substring(margin - reach, margin + reach + 1))
                .toList());
    }

    /** Adds or removes one allowed number. The numbers are sorted, and any formulas come first. */
    public CountDraft toggled(int number) {
        return new CountDraft(Written.withOneOrList(
                written, ALLOWED, Written.changed(Written.oneOrList(written, ALLOWED), items -> {
                    if (!items.removeIf(item -> plainValue(Written.text(item)) == number)) {
                        items.add(Json.of(number));
                        items.sort(Comparator.comparingInt(item -> plainValue(Written.text(item))));
                    }
                })));
    }

    /** Says what is counted, as in "2, 3 of 8 neighbours: live". */
    public String describe() {
        return String.join(", ", allowed()) + " of " + (kind().equals(DRAWN) ? size() + " drawn" : kind())
                + " neighbours: " + String.join(" or ", Written.texts(written, "of"));
    }

    /** The value of an allowed number, or -1 for a formula. */
    public static int plainValue(String allowed) {
        return allowed.matches("\\d{1,2}") ? Integer.parseInt(allowed) : -1;
    }

    /** Sets the neighbours, and removes the allowed numbers that are larger than theirs. */
    private CountDraft withNeighbours(Object neighbours) {
        var next = new CountDraft(Written.withUnlessDefault(written, NEIGHBOURS, neighbours, "8"));
        List<Json> possible = Written.oneOrList(written, ALLOWED).stream()
                .filter(item -> plainValue(Written.text(item)) <= next.size())
                .toList();
        return new CountDraft(Written.withOneOrList(next.written, ALLOWED, possible));
    }
}
