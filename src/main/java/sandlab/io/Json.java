package sandlab.io;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A JSON value that remembers where it was written. */
sealed interface Json {
    Location location();

    /** The value as an error message shows it. */
    String describe();

    /** The value as JSON. */
    String source();

    default Optional<Json> member(String key) {
        return this instanceof Struct struct
                ? Optional.ofNullable(struct.members().get(key))
                        .map(Member::value)
                        .filter(value -> !(value instanceof Unset))
                : Optional.empty();
    }

    record Member(Location keyLocation, Json value) {}

    record Struct(Location location, Map<String, Member> members) implements Json {
        @Override
        public String describe() {
            return "an object";
        }

        @Override
        public String source() {
            return members.entrySet().stream()
                    .map(member -> Spelling.quoteWhole(member.getKey()) + ": "
                            + member.getValue().value().source())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }

    record Array(Location location, List<Json> items) implements Json {
        @Override
        public String describe() {
            return "a list of " + items.size();
        }

        @Override
        public String source() {
            return items.stream().map(Json::source).collect(Collectors.joining(", ", "[", "]"));
        }
    }

    /** A value that an override has taken away. Its key stays, so that a misspelt one is still caught. */
    record Unset(Location location) implements Json {
        @Override
        public String describe() {
            return source();
        }

        @Override
        public String source() {
            return Setting.UNSET;
        }
    }

    /** A string, a number, true, false or null, as it was spelled. */
    record Scalar(Location location, String text, boolean quoted) implements Json {
        @Override
        public String describe() {
            return quoted ? Spelling.quote(text) : text;
        }

        @Override
        public String source() {
            return quoted ? Spelling.quoteWhole(text) : text;
        }
    }
}
