package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sandlab.document.ScenarioDocument;
import sandlab.walk.Subject;
import sandlab.walk.Walk;
import tools.jackson.databind.JsonNode;

/** Takes the walks of {@link Walk} through the WebAssembly build, whose library differs from Java's. */
class BrowserWalkIT extends BrowserFixture implements Subject {
    /** Starts a worker of its own, which draws all panes and plots, and defines the three calls of a subject. */
    private static final String START = """
            const [pageData, width, height] = arguments;
            const engine = JSON.parse(document.getElementById("engine").textContent);
            const worker = new Worker(URL.createObjectURL(new Blob([engine.worker])));
            const send = command => worker.postMessage({kind: "command", command});
            let merged = {}, problems = [], wake = () => {}, failure;
            worker.onmessage = ({data}) => {
              failure ??= data.reason;
              if (data.kind === "frame") {
                data.pictures.forEach(picture => picture.close());
                Object.assign(merged, data.update);
                problems.push(...data.update.problems ?? []);
                worker.postMessage({kind: "shown"});
              }
              wake();
            };
            async function until(condition) {
              while (!failure && !condition()) await new Promise(resolve => wake = resolve);
              if (failure) throw new Error(failure);
            }
            // A new brush size in the status shows that all earlier messages have been carried out.
            let size = 6;
            async function frame() {
              size = size === 7 ? 2 : size + 1;
              send({do: "size", value: size});
              await until(() => merged.status?.size === size);
            }
            async function saved() {
              delete merged.file;
              send({do: "save"});
              await until(() => merged.file || problems.some(problem => problem.includes("A bug")));
            }
            worker.postMessage({kind: "start", module: engine.module, pageData});
            const canvases = ["world-0", "step-time", "third", "chunk-work-0", "chunk-work-1"].map(name => ({name, width, height}));
            send({do: "arrange", canvases, deviceScale: 1, textScale: 1, light: false});
            window.walk = {
              open: text => worker.postMessage({kind: "files", files: [{name: "walk.json", bytes: new Int8Array(new TextEncoder().encode(text))}]}),
              // The next message could remove the report of a bug, so each message gets a frame of its own.
              async send(messages) {
                for (const message of messages) {
                  send(JSON.parse(message));
                  await frame();
                }
              },
              async settle(steps) {
                send({do: "speed", value: 0});
                await frame();
                const target = merged.status.step + steps;
                await until(() => merged.status.step >= target || !merged.status.playing);
                if (merged.status.playing) send({do: "phase"});
                await frame();
                await until(() => merged.status.hash || problems.some(problem => problem.includes("A bug")));
                await saved();
                return JSON.stringify({...merged, problems: problems.splice(0)});
              },
            };""";

    static IntStream seeds() {
        return Walk.seeds(10);
    }

    @BeforeAll
    static void startWorker() {
        browser.open(site + "#step=0");
        browser.driver.executeScript(
                START, LocalPlayer.pageData(ScenarioDocument.open("1-one-grain").text()), Walk.WIDTH, Walk.HEIGHT);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noOrderOfActionsCrashesChangesACellOrLosesAnEdit(int seed) {
        Walk.take(seed, this);
    }

    @Override
    public void open(String text) {
        browser.driver.executeScript("walk.open(arguments[0])", text);
    }

    @Override
    public void send(List<String> messages) {
        assertThat(browser.driver.executeAsyncScript(
                        "walk.send(arguments[0]).then(() => 'sent', String).then(arguments[1])", messages))
                .isEqualTo("sent");
    }

    @Override
    public Seen settle(int steps) {
        String answer = (String) browser.driver.executeAsyncScript(
                "walk.settle(arguments[0]).then(arguments[1], error => arguments[1](String(error)))", steps);
        assertThat(answer).startsWith("{");
        JsonNode update = LocalPlayer.JSON.readTree(answer);
        return new Seen(
                update.at("/status/step").asInt(),
                update.at("/status/hash").asString(""),
                Optional.empty(),
                update.at("/file/text").asString(""),
                update.get("problems").valueStream().map(JsonNode::asString).toList());
    }

    @Override
    public boolean hasWindowControls() {
        return false;
    }
}
