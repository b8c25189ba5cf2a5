package sandlab.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.io.InputFile;
import sandlab.json.Json;
import sandlab.json.JsonTreeParser;

/**
 * A scenario that is included in the jar. The file {@code experiments/topics.txt} lists them all.
 *
 * @param path its path below {@code experiments/}
 * @param topic the heading under which the gallery shows it
 */
public record Shipped(String path, String topic) {
    /** The scenario in which the window and the site show naive beside dirty-rect. */
    public static final String FIRST = "cascade";

    private static final String FOLDER = "experiments";
    private static final List<Shipped> BY_TOPIC = readTopics();

    /** Returns all shipped scenarios, sorted by group and then by name. Those without a group come first. */
    public static List<Shipped> all() {
        return BY_TOPIC.stream()
                .sorted(Comparator.comparing(Shipped::group)
                        .thenComparingInt(Shipped::lessonNumber)
                        .thenComparing(Shipped::name))
                .toList();
    }

    /** Returns all shipped scenarios in the order of the gallery, in which those of one topic are together. */
    public static List<Shipped> byTopic() {
        return BY_TOPIC;
    }

    /** Finds a name such as "avalanche" or "bench/avalanche". Names ending in ".json" are left for user files. */
    public static Optional<Shipped> named(String name) {
        String file = "/" + name.toLowerCase(Locale.ROOT) + ".json";
        return BY_TOPIC.stream()
                .filter(shipped -> ("/" + shipped.path).endsWith(file))
                .findFirst();
    }

    public boolean isLesson() {
        return group().equals("lessons");
    }

    public String name() {
        return FilenameUtils.getBaseName(path);
    }

    /** Returns the sub-folder of {@code experiments/} that holds the scenario, or "" if there is none. */
    public String group() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** Returns the name under which the scenario's document reports its problems. */
    public String source() {
        return FOLDER + "/" + path;
    }

    public ScenarioDocument document() {
        return ScenarioDocument.parse(source(), InputFile.resource(source()));
    }

    /** What a list shows of a scenario. */
    public record Summary(String name, String description) {}

    /** Reads only the name and the description, which is much faster than checking the whole scenario. */
    public Summary summary() {
        Json tree = JsonTreeParser.parse(source(), InputFile.resource(source()));
        Function<String, String> text =
                key -> tree.member(key).orElse(null) instanceof Json.Scalar scalar ? scalar.text() : "";
        return new Summary(text.apply("name"), text.apply("description"));
    }

    /** Returns the words by which a search finds the scenario, in lower case. */
    public String searchText(Summary summary) {
        return String.join(" ", name(), topic, summary.name(), summary.description())
                .toLowerCase(Locale.ROOT);
    }

    /** Returns the number with which the name begins, or 0. It sorts lesson 10 after lesson 9. */
    private int lessonNumber() {
        return NumberUtils.toInt(StringUtils.substringBefore(name(), '-'));
    }

    private static List<Shipped> readTopics() {
        List<Shipped> listed = new ArrayList<>();
        String topic = "";
        for (String line : InputFile.resource(FOLDER + "/topics.txt").lines().toList()) {
            if (line.startsWith("[")) {
                topic = StringUtils.strip(line, "[]");
            } else if (!line.isBlank() && !line.startsWith("#")) {
                listed.add(new Shipped(line + ".json", topic));
            }
        }
        return List.copyOf(listed);
    }
}
