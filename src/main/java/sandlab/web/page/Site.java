package sandlab.web.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import sandlab.document.Shipped;
import sandlab.json.Json;
import sandlab.session.Start;
import sandlab.text.EnumNames;

/** Writes the static site: one page with every shipped scenario and lesson. The build runs this class. */
public final class Site {

    private Site() {}

    /** The one argument is the folder to write to. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Files.writeString(folder.resolve("index.html"), page());
    }

    static String page() throws IOException {
        List<Map<String, Object>> scenarios = new ArrayList<>();
        List<Map<String, Object>> gallery = new ArrayList<>();
        for (Shipped shipped : Shipped.byTopic()) {
            scenarios.add(
                    shipped.name().equals(Shipped.FIRST) ? 0 : scenarios.size(),
                    Json.members(
                            "name", shipped.name(), "text", shipped.document().text()));
            byte[] picture = IOUtils.resourceToByteArray("/sandlab/ui/gallery/" + shipped.name() + ".png");
            Shipped.Summary summary = shipped.summary();
            gallery.add(Json.members(
                    "name",
                    shipped.name(),
                    "title",
                    summary.name(),
                    "description",
                    summary.description(),
                    "topic",
                    shipped.topic(),
                    "isLesson",
                    shipped.isLesson(),
                    "words",
                    shipped.searchText(summary),
                    "picture",
                    Base64.getEncoder().encodeToString(picture)));
        }
        return WebPage.of(
                "sandlab",
                Json.members(
                        "scenarios",
                        scenarios,
                        "gallery",
                        gallery,
                        "compare",
                        true,
                        "greeting",
                        Start.GREETING,
                        "ways",
                        Stream.of(Start.values())
                                .map(way -> Json.members(
                                        "name",
                                        EnumNames.of(way),
                                        "title",
                                        way.title,
                                        "help",
                                        way.help,
                                        "picture",
                                        way.picture))
                                .toList()));
    }
}
