package sandlab.benchmark;

import java.util.List;

/** A Markdown table. In a page, it follows a comment with its name. */
final class Table {
    private final StringBuilder text = new StringBuilder();

    Table(List<String> headings) {
        add(headings);
        text.append("|---".repeat(headings.size())).append("|\n");
    }

    static String code(String name) {
        return "`" + name + "`";
    }

    static String marker(String name) {
        return "<!-- measured: " + name + " -->\n\n";
    }

    void add(List<String> cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    /** Returns a page in which this table replaces the one with the given name. */
    String replaceIn(String page, String name) {
        int at = page.indexOf(marker(name));
        if (at < 0) {
            throw new IllegalArgumentException("The page has no table called " + name);
        }
        int start = at + marker(name).length();
        return page.substring(0, start) + text + page.substring(start).replaceFirst("\\A(\\|.*\\n)*", "");
    }
}
