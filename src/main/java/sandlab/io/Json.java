package sandlab.io;

import java.util.List;
import java.util.Map;

/** A JSON value that remembers where it was written. */
sealed interface Json {
    Location location();

    /** The value as an error message shows it. */
    String describe();

    record Member(Location keyLocation, Json value) {}

    record Struct(Location location, Map<String, Member> members) implements Json {
        @Override
        public String describe() {
            return "an object";
        }
    }

    record Array(Location location, List<Json> items) implements Json {
        @Override
        public String describe() {
            return "a list of " + items.size();
        }
    }

    /** A string, a number, true, false or null, as it was spelled. */
    record Scalar(Location location, String text, boolean quoted) implements Json {
        @Override
        public String describe() {
            return quoted ? Spelling.quote(text) : text;
        }
    }
}
