package sandlab.web;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.io.FileProblems;
import sandlab.json.Json;
import sandlab.json.Spelling;
import sandlab.scenario.WorldSize;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;
import sandlab.text.Problem;

/** Finds the documents that the web player opens: those in its page, in a link, and in the visitor's files. */
public final class Documents {

    /** The texts in the page, by name. The first one opens at the start. */
    private final Map<String, String> texts = new LinkedHashMap<>();

    private final boolean comparesFirst;
    private final List<String> lessons;

    /** {@code page} is the data that {@code WebPage} has written. */
    Documents(Message page) {
        comparesFirst = page.flag("compare");
        lessons = page.list("gallery").stream()
                .filter(entry -> entry.flag("isLesson"))
                .map(entry -> entry.text("name"))
                .toList();
        page.list("scenarios").forEach(scenario -> texts.put(scenario.text("name"), scenario.text("text")));
    }

    /** Returns the document. Throws if it or one of its panes is invalid, or if its world is too large for a browser. */
    public static ScenarioDocument checked(ScenarioDocument document) {
        long cells = document.scenario().world().bounds().area();
        if (cells > WorldSize.MAX_CELLS_IN_BROWSER) {
            throw new InputException(
                    document.member("world").map(Json::location).orElse(Location.of(document.source())),
                    "this world has " + NumberFormats.count(cells) + " cells, but the web player runs "
                            + NumberFormats.count(WorldSize.MAX_CELLS_IN_BROWSER)
                            + " at most; make it smaller, or use the desktop program");
        }
        document.panes();
        return document;
    }

    List<String> lessons() {
        return lessons;
    }

    ScenarioDocument first() {
        return named(texts.keySet().iterator().next());
    }

    /** Whether a document opens with naive beside dirty-rect, as the first one of the site does. */
    boolean opensComparing(ScenarioDocument document) {
        return comparesFirst && document.text().equals(texts.values().iterator().next());
    }

    Optional<ScenarioDocument> of(Link link) {
        return link.name()
                .map(this::named)
                .or(() -> link.text().map(text -> checked(ScenarioDocument.parse(Link.SOURCE, text))));
    }

    /** Reads the one scenario among some files. The others may be its images, patterns and arrays. */
    static ScenarioDocument inFiles(List<Path> files) {
        List<Path> scenarios = files.stream()
                .filter(file -> files.size() == 1
                        || file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
                .toList();
        if (scenarios.size() != 1) {
            throw new InputException(
                    Location.of("Open"),
                    "you chose " + scenarios.size()
                            + " .json files; choose one, together with the files that it paints from");
        }
        try {
            return checked(ScenarioDocument.read(scenarios.get(0)));
        } catch (InputException e) {
            var hint = new Problem(
                    Location.of("Open"),
                    "a page can read only the files that you choose together with the scenario, and only if their paths in it name no folder; or save the scenario in the desktop program, which puts them inside it");
            boolean missesFile = String.valueOf(e.getMessage()).contains(FileProblems.MISSING);
            throw missesFile
                    ? new InputException(Stream.concat(e.problems().stream(), Stream.of(hint))
                            .toList())
                    : e;
        }
    }

    ScenarioDocument named(String name) {
        String text = texts.get(name);
        if (text == null) {
            throw Link.error("this page has no scenario " + Spelling.quote(name) + "; the closest name is "
                    + Spelling.quote(Spelling.nearest(name, List.copyOf(texts.keySet()))));
        }
        return ScenarioDocument.parse(name + ".json", text);
    }
}
