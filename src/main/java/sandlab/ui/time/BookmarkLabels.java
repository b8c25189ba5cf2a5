package sandlab.ui.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import sandlab.scenario.Bookmark;

/** The names of the bookmarks along the timeline, each cut short where the next begins. */
final class BookmarkLabels {
    private static final double GAP = 4;

    /** {@code left} is where its bookmark lies. */
    record Placed(Bookmark mark, String text, double left, double right) {
        double textStart() {
            return left + GAP;
        }
    }

    private BookmarkLabels() {}

    static List<Placed> place(List<Bookmark> marks, IntToDoubleFunction x, double end, Font font) {
        List<Bookmark> ordered =
                marks.stream().sorted(Comparator.comparingInt(Bookmark::step)).toList();
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < ordered.size(); i++) {
            double left = x.applyAsDouble(ordered.get(i).step());
            double room =
                    (i + 1 < ordered.size() ? x.applyAsDouble(ordered.get(i + 1).step()) : end) - left - 2 * GAP;
            String text = fitted(ordered.get(i).name(), room, font);
            placed.add(new Placed(ordered.get(i), text, left, left + GAP + width(text, font)));
        }
        return placed;
    }

    static double width(String text, Font font) {
        var measured = new Text(text);
        measured.setFont(font);
        return measured.getLayoutBounds().getWidth();
    }

    private static String fitted(String name, double room, Font font) {
        double needed = width(name, font);
        int letters = (int) (name.length() * room / Math.max(1, needed)) - 2;
        return needed <= room ? name : letters < 1 ? "" : name.substring(0, letters) + "…";
    }
}
