package sandlab.web;

import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.Vec;
import sandlab.json.Json;
import sandlab.json.JsonTreeParser;
import sandlab.text.EnumNames;

/** A message from the page, such as <code>{"do": "seek", "step": 300}</code>. {@code messages.d.ts} lists them all. */
record Message(Json json) {
    static Message parse(String text) {
        return new Message(JsonTreeParser.parse("the page", text));
    }

    String name() {
        return text("do");
    }

    String text(String key) {
        return ((Json.Scalar) json.member(key).orElseThrow()).text();
    }

    double number(String key) {
        return Double.parseDouble(text(key));
    }

    int integer(String key) {
        return (int) number(key);
    }

    boolean flag(String key) {
        return text(key).equals("true");
    }

    /** Returns the members {@code x} and {@code y}. */
    Vec position() {
        return new Vec(number("x"), number("y"));
    }

    <E extends Enum<E>> E choice(String key, E[] values) {
        return Stream.of(values)
                .filter(value -> EnumNames.of(value).equals(text(key)))
                .findFirst()
                .orElseThrow();
    }

    List<Message> list(String key) {
        return json.member(key).map(Json::items).orElse(List.of()).stream()
                .map(Message::new)
                .toList();
    }
}
