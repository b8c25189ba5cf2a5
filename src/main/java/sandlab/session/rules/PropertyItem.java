package sandlab.session.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Setting;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.workspace.Setup;

/**
 * One row of a form in the Rules tab: a path in the scenario and its current value.
 *
 * @param choices the allowed values, or an empty list if the value is not chosen from a list
 * @param writer gives the overrides for a new value
 */
public record PropertyItem(
        String name,
        String help,
        String path,
        Object value,
        List<String> choices,
        Function<String, List<Setting>> writer) {
    /** A value that is a colour, as 0xRRGGBB. Its text is that of a file, such as "#e85aad". */
    public record Color(int rgb) {
        @Override
        public String toString() {
            return "#" + StringUtils.leftPad(Integer.toHexString(rgb & 0xffffff), 6, '0');
        }
    }

    PropertyItem(String name, String help, String path, Object value, List<String> choices) {
        this(name, help, path, value, choices, changed -> Setup.settingsFor(name, path, changed));
    }

    PropertyItem writtenAs(Function<String, List<Setting>> other) {
        return new PropertyItem(name, help, path, value, choices, other);
    }

    /** Returns a copy whose every change comes with some more overrides. */
    PropertyItem with(List<Setting> overrides) {
        return writtenAs(changed -> Stream.concat(overrides.stream(), writer.apply(changed).stream())
                .toList());
    }

    /** Whether two items look the same on screen. */
    public boolean looksLike(PropertyItem other) {
        return List.of(name, help, path, value, choices)
                .equals(List.of(other.name, other.help, other.path, other.value, other.choices));
    }

    public static PropertyItem of(String name, String help, String path, Object value) {
        return new PropertyItem(name, help, path, value, List.of());
    }

    public static PropertyItem choice(String name, String help, String path, Enum<?> value) {
        List<String> words = Stream.of(value.getDeclaringClass().getEnumConstants())
                .map(EnumNames::of)
                .toList();
        return new PropertyItem(name, help, path, EnumNames.of(value), words);
    }

    /** Returns the value in the form that {@code --set} and the {@code writer} accept. */
    public String text() {
        return value instanceof Double number ? NumberFormats.plain(number) : value.toString();
    }

    /** Returns the id of the item's control. */
    public String id() {
        return "entry-" + path.substring(path.lastIndexOf('.') + 1);
    }
}
