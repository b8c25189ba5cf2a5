package sandlab.web.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import sandlab.document.ScenarioDocument;
import sandlab.io.Gzip;
import sandlab.io.InputFile;
import sandlab.json.Json;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.web.Documents;

/** Writes one HTML file that holds the web player and its scenarios. The page forbids itself any network request. */
public final class WebPage {
    private static final String FOLDER = "web/";
    private static final String MODULE = "/sandlab/" + FOLDER + "player.wasm";

    private static final List<String> STYLE_SHEETS = List.of("page.css", "side.css", "dialogs.css", "phone.css");

    /** The lines by which one script uses another. */
    private static final Pattern IMPORT =
            Pattern.compile("^import [^;]* from \"\\./([\\w-]+\\.js)\";", Pattern.MULTILINE);

    private WebPage() {}

    /** Returns the page of one scenario. Throws if the scenario is invalid or too large. */
    public static String of(ScenarioDocument document) {
        ScenarioDocument whole = Documents.checked(document).selfContained();
        var scenario = Json.members("name", document.fileName(), "text", whole.text());
        return of(whole.scenario().name(), Json.members("scenarios", List.of(scenario), "compare", false));
    }

    /** Throws if this build of sandlab cannot write a page. */
    public static void checkBuilt() {
        if (WebPage.class.getResource(MODULE) == null) {
            throw new InputException(
                    Location.of("sandlab"),
                    "the web player has not been built, because that takes a minute; run \"./mvnw -DskipTests package\" once, and try again");
        }
    }

    /** {@code data} is the {@code PageData} of {@code messages.d.ts}. */
    static String of(String title, Map<String, Object> data) {
        checkBuilt();
        String script = joined("page.js", new HashSet<>());
        String worker =
                InputFile.resource(FOLDER + "player.wasm-runtime.js") + ";\n" + joined("worker.js", new HashSet<>());
        var template = new StringSubstitutor(Map.of(
                "title",
                StringEscapeUtils.escapeHtml4(title),
                "style",
                STYLE_SHEETS.stream()
                        .map(name -> InputFile.resource(FOLDER + name))
                        .collect(Collectors.joining()),
                "script",
                script,
                "notices",
                StringEscapeUtils.escapeHtml4(InputFile.resource("notices/player.txt")),
                "scriptHash",
                Base64.getEncoder().encodeToString(DigestUtils.sha256(script)),
                "data",
                inScript(data),
                "engine",
                inScript(Json.members("worker", worker, "module", compressedModule()))));
        return template.setDisableSubstitutionInValues(true).replace(InputFile.resource(FOLDER + "page.html"));
    }

    /** Returns JSON that has no "&lt;", so that no text in it can end its element. */
    private static String inScript(Object value) {
        return Json.of(value).source().replace("<", "\\u003c");
    }

    /**
     * Joins a script and those that it imports into one, because a single file cannot import from itself. So two scripts
     * must not use the same top-level name.
     */
    private static String joined(String name, Set<String> done) {
        if (!done.add(name)) {
            return "";
        }
        // A browser changes Windows line ends before it checks the script's hash.
        String script = InputFile.resource(FOLDER + name).replace("\r", "");
        var all = new StringBuilder();
        IMPORT.matcher(script).results().forEach(line -> all.append(joined(line.group(1), done)));
        return all + IMPORT.matcher(script).replaceAll("").replaceAll("(?m)^export ", "");
    }

    private static String compressedModule() {
        try {
            return Base64.getEncoder().encodeToString(Gzip.compress(IOUtils.resourceToByteArray(MODULE)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
