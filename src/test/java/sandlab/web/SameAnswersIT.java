package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import sandlab.RandomHeat;
import sandlab.RandomScenario;
import sandlab.RandomStages;
import sandlab.RandomValues;
import sandlab.Worlds;
import sandlab.document.Shipped;
import sandlab.engine.Mode;
import sandlab.grid.Dice;
import sandlab.io.Gzip;
import sandlab.io.Mutations;
import sandlab.text.EnumNames;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The player gives the same errors, hashes, explanations and saved text in a browser as in this JVM. That finds the
 * places where TeaVM's library differs from Java's. {@code -Dfuzz.rounds=5000} looks for longer.
 */
class SameAnswersIT extends BrowserFixture {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();
    private static final String START = Worlds.document("'world': {'width': 9, 'height': 9}, 'view': {'step': 1}")
            .text();
    private static final Path SAMPLES = Path.of("src/test/resources/sandlab");
    private static final List<String> COMPARED =
            List.of("/problems", "/warnings", "/outline", "/file", "/status/hash", "/status/why", "/status/lesson");

    /** Goes to a step, asks about the middle cell, and saves. */
    private static final String[] COMMANDS = {
        "{'do': 'seek', 'step': 12}",
        "{'do': 'tool', 'tool': 'hand'}",
        "{'do': 'key-down', 'key': 'Enter'}",
        "{'do': 'save'}"
    };

    /** Starts a worker of its own, gives it each set of files and the commands, and collects the merged updates. */
    private static final String RUN_CASES = """
            const [pageData, cases, commands, done] = arguments;
            const engine = JSON.parse(document.getElementById("engine").textContent);
            const worker = new Worker(URL.createObjectURL(new Blob([engine.worker])));
            const next = () => new Promise(resolve => worker.onmessage = event => event.data.kind === "draft" || resolve(event.data));
            (async () => {
              worker.postMessage({kind: "start", module: engine.module, pageData});
              await next();
              const results = [];
              for (const named of cases) {
                const files = Object.entries(named).map(([name, text]) => ({name, bytes: Int8Array.from(atob(text), c => c.charCodeAt(0))}));
                worker.postMessage({kind: "files", files});
                commands.forEach(command => worker.postMessage({kind: "command", command: JSON.parse(command.replaceAll("'", '"'))}));
                const merged = {};
                while (!merged.status?.hash) {
                  worker.postMessage({kind: "shown"});
                  const message = await next();
                  if (message.kind === "failed") throw new Error("case " + results.length + ": " + message.reason);
                  Object.assign(merged, message.update);
                }
                results.push(merged);
              }
              return JSON.stringify(results);
            })().then(done, error => done(String(error))).finally(() => worker.terminate());""";

    private final List<Map<String, byte[]>> cases = new ArrayList<>();

    @Test
    void randomWorldsInEveryMode() throws IOException {
        for (int seed = 0; seed < ROUNDS / 5; seed++) {
            Mode mode = Mode.values()[seed % Mode.values().length];
            for (String members : List.of(
                    seed % 2 == 0 ? new RandomScenario(seed).members() : RandomHeat.members(seed),
                    seed % 2 == 0 ? new RandomStages(seed).members() : RandomValues.members(seed))) {
                add(
                        "a.json",
                        Worlds.document(members)
                                .with(Worlds.settings("engine.mode=" + EnumNames.of(mode)))
                                .text());
            }
        }
        assertThat(refusedAfterComparing()).isLessThan(cases.size() / 4);
    }

    /** The cell to the right is both in the picture and among the counted neighbours. It must count once. */
    @Test
    void aNeighbourThatAnAttemptReadsForTwoReasons() throws IOException {
        add("a.json", Worlds.document("""
                'world': {'width': 60, 'height': 60}, 'paint': [{'material': 'stone', 'rect': [0, 0, 60, 60], 'fill': 0.1}],
                'stages': [{'schedule': 'random', 'rules': [{'before': ['.#'], 'after': ['W#'], 'chance': 'count8(stone) / 80'}]}]""").text());
        assertThat(refusedAfterComparing()).isZero();
    }

    @Test
    void damagedScenarios() throws IOException {
        JsonNode everything = JSON.readTree(SAMPLES.resolve("document/every-object.json"));
        List<JsonNode> seeds = Shipped.all().stream()
                .filter(shipped -> shipped.group().matches("lessons|automata"))
                .map(shipped -> JSON.readTree(shipped.document().text()))
                .toList();
        add("a.json", everything.toString());
        for (int seed = 0; seed < ROUNDS; seed++) {
            var mutations = new Mutations(Dice.mix(1, seed));
            JsonNode original = mutations.oneOf(List.of(everything, mutations.oneOf(seeds)));
            byte[] bytes = seed % 4 == 0
                    ? mutations.of(utf8(original.toPrettyString()))
                    : utf8(mutations.of(original, seeds).toPrettyString());
            cases.add(Map.of("a.json", bytes));
        }
        assertThat(refusedAfterComparing()).isBetween(1, ROUNDS - 1);
    }

    @Test
    void imagesArraysPatternsAndEncodings() throws IOException {
        try (Stream<Path> images = Files.list(SAMPLES.resolve("document/png"))) {
            for (Path image : images.sorted().toList()) {
                addPainted(
                        "'image': 'a.png', 'legend': {'#aaa': 'fire', '#555': 'stone', '#fff': 'water', '#000': 'oil'}",
                        "a.png",
                        Files.readAllBytes(image));
            }
        }
        String header = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3), }";
        addPainted(
                "'array': 'a.npy', 'legend': {'1': 'sand'}",
                "a.npy",
                ("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + "\1\0\1\1\0\1")
                        .getBytes(StandardCharsets.ISO_8859_1));
        for (String rule :
                List.of("B3/S23", "23/3", "b36s23:T20,20", "/2/3", "B2/S/C4", "g4b2s", "B13/S012V", "Life")) {
            add("a.rle", "#C é\r\nx = 3, y = 3, rule = " + rule + "\r\nbo$2bo$3o!");
        }
        for (String text : List.of(
                "!Rule B36/S23 (HighLife)\nOOO",
                "#C The rule: 23/36\n3o!",
                "#C In b3/s23\n3o!",
                "#Life 1.05\n#R B234\n#P -1 2\n**\n.*",
                "#Life 1.06\n0 -1\n1 0",
                "x = 0, y = 0, rule = B0/S:T8,8\no!")) {
            add("a.lif", text);
        }
        cases.add(Map.of("a.rle.gz", Gzip.compress("3o!".getBytes(StandardCharsets.UTF_8))));
        add("ä.cells", "!Name: glider\n! Rule: B3/S23\n.O.\n..O\nOOO\n");
        String text = Worlds.document(
                        "'name': 'Пе́сок 😀', 'world': {'width': 9, 'height': 9}, 'materials': {'砂': {'like': 'sand', 'color': '#abc', 'symbol': 'ж'}}, 'paint': [{'rows': ['жж']}], 'notes': [{'step': 12, 'text': '**a** `b` 2 ** 3'}]")
                .text();
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            cases.add(Map.of("a.json", ("\ufeff" + text).getBytes(charset)));
        }
        cases.add(Map.of(
                "a.json",
                Files.readAllBytes(SAMPLES.resolve("stored/version-1/scenario.json")),
                "terrain.png",
                Files.readAllBytes(SAMPLES.resolve("stored/version-1/terrain.png"))));
        for (String version : List.of("1", "2")) {
            cases.add(Map.of(
                    "a.json", Files.readAllBytes(SAMPLES.resolve("stored/version-" + version + "/checkpoint.json"))));
        }
        assertThat(refusedAfterComparing()).isZero();
    }

    @Test
    void badNamesFilesAndSizes() throws IOException {
        for (String name : List.of("a\\nb", " a", "a\\u200b", "a\\u00a0")) {
            add(
                    "a.json",
                    Worlds.document("'world': {'width': 9, 'height': 9}, 'materials': {'" + name
                                    + "': {'like': 'sand'}}")
                            .text());
        }
        addPainted("'image': 'a.png'", "a.png", utf8("not an image"));
        addPainted("'image': 'art/a.png'", "a.png", utf8(""));
        add(
                "a.json",
                Worlds.document("'world': {'width': 5000, 'height': 5000}").text());
        add("a.json", "");
        addPainted("'image': 'data:image/png;base64,iVBO Rw0'", "unused", utf8(""));
        add("a.rle", "x = 3, y = 3, rule = WireWorld\n3o!");
        add("a.rle", "x = 3, y = 3, rule = B9/S\n3q");
        add("a.rle", "#C Unlike b3/s23, B36/S23 copies it\n3o!");
        add("a.rle", "#C Rule: HighLife\n3o!");
        cases.add(Map.of("a.json", "{\"name\": \"é\"}".getBytes(StandardCharsets.ISO_8859_1)));
        cases.add(Map.of("a.json", utf8(START), "b.json", utf8(START)));
        assertThat(refusedAfterComparing()).isEqualTo(cases.size());
    }

    private void add(String name, String text) {
        cases.add(Map.of(name, utf8(text)));
    }

    private void addPainted(String paint, String name, byte[] bytes) {
        cases.add(Map.of(
                "a.json",
                utf8(Worlds.document("'world': {'width': 9, 'height': 9}, 'paint': [{" + paint + "}]")
                        .text()),
                name,
                bytes));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Runs all cases in both places, and returns how many of them were refused. */
    private int refusedAfterComparing() throws IOException {
        browser.open(site + "#step=0");
        Object encoded = JSON.readValue(JSON.writeValueAsString(cases), List.class);
        String answer = (String)
                browser.driver.executeAsyncScript(RUN_CASES, LocalPlayer.pageData(START), encoded, List.of(COMMANDS));
        assertThat(answer).startsWith("[");
        JsonNode inBrowser = JSON.readTree(answer);
        var local = new LocalPlayer(START);
        local.send();
        List<String> differences = new ArrayList<>();
        int refused = 0;
        for (int i = 0; i < cases.size(); i++) {
            Path own = Files.createTempDirectory(folder, "case");
            List<Path> files = new ArrayList<>();
            for (var file : cases.get(i).entrySet()) {
                files.add(Files.write(own.resolve(file.getKey()), file.getValue()));
            }
            local.player.openFiles(files);
            JsonNode here = JSON.readTree(local.send(COMMANDS).toString().replace(own + "/", ""));
            refused += here.path("problems").isEmpty() ? 0 : 1;
            for (String path : COMPARED) {
                if (!here.at(path).equals(inBrowser.get(i).at(path))) {
                    differences.add("case " + i + path + ": "
                            + around(here.at(path), inBrowser.get(i).at(path)) + " but "
                            + around(inBrowser.get(i).at(path), here.at(path)));
                }
            }
        }
        assertThat(differences.stream().limit(12)).isEmpty();
        return refused;
    }

    /** Returns the part of one value at which it starts to differ from another. */
    private static String around(JsonNode one, JsonNode other) {
        int place = StringUtils.indexOfDifference(one.toString(), other.toString());
        return StringUtils.mid(one.toString(), place - 60, 200);
    }
}
