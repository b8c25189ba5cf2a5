package sandlab.io.document;

import sandlab.json.Json;
import sandlab.json.JsonTreeParser;
import sandlab.reader.ScenarioReader;

/** A document before any override, and where it came from. All documents derived from it share one instance. */
record Origin(String source, Kind kind, String text, Json tree, ScenarioReader reader) {
    enum Kind {
        TEXT,
        SCENARIO_FILE,
        PATTERN_FILE
    }

    static Origin parse(String source, Kind kind, String text, ScenarioReader reader) {
        // The line numbers in the scenario of a pattern are not those of the pattern's file.
        String place = kind == Kind.PATTERN_FILE ? source + " (as a scenario)" : source;
        return new Origin(source, kind, text, JsonTreeParser.parse(place, text), reader);
    }
}
