package sandlab.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.body.Bodies;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.grid.Vec;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.InputException;

class BodyReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {'box': [0, 4], 'at': [9, 9]}                                 | bodies[0].box[0]: found 0, but expected a number from 1
        {'circle': -1, 'at': [9, 9]}                                  | bodies[0].circle: found -1
        {'box': [4, 4]}                                               | "at" is missing
        {'at': [9, 9]}                                                | there is no shape
        {'polygon': [[0, 0], [4, 4], [8, 8]], 'at': [9, 9]}           | bodies[0].polygon: its corners lie on one line
        {'polygon': [[0, 0], [8, 8], [8, 0], [0, 8]], 'at': [9, 9]}   | it crosses itself: the side from [0, 0] meets the side from [8, 0]
        {'polygon': [[0, 0], [9, 0], [9, 0.1]], 'at': [9, 9]}         | too thin
        {'box': [4, 4], 'at': [9, 29]}                                | bodies[0]: the body lies inside stone at (7, 30)
        {'box': [4, 4], 'at': [1, 9]}                                 | reaches into the world's wall at (-1, 7)
        {'box': [4, 4], 'at': [99, 9]}                                | outside the world
        {'box': [4, 4], 'at': [9, 9], 'density': 0}                   | bodies[0].density
        {'box': [4, 4], 'at': [9, 9], 'velocity': ['NaN', 0]}         | bodies[0].velocity[0]
        {'name': 'a', 'circle': 1, 'at': [9, 9]}, {'name': 'a', 'circle': 1, 'at': [5, 5]} | bodies[1].name
        """)
    void aBadBodyGetsOneLocatedProblem(String bodies, String message) {
        InputException failure = catchThrowableOfType(InputException.class, () -> read(bodies));
        assertThat(failure.problems())
                .singleElement()
                .asString()
                .matches("test.json:1:\\d+: .*")
                .contains(message);
    }

    @Test
    void aPolygonMayRunEitherWayRepeatItsFirstCornerAndLeaveOutItsCentre() {
        BodyCommand.Drop body = read("{'polygon': [[4, 4], [4, 8], [4, 12], [14, 12], [14, 4], [4, 4]]}")
                .bodies()
                .get(0);
        assertThat(body.at()).isEqualTo(new Vec(9, 8));
        assertThat(body.outline().corners()).containsExactlyInAnyOrderElementsOf(new Outline.Box(10, 8).corners());
    }

    @Test
    void anEventCanOnlyNameABodyThatThereIs() {
        assertThatThrownBy(() -> read(
                        "{'name': 'crate', 'box': [4, 4], 'at': [9, 9]}",
                        "events=[{\"step\": 1, \"release\": \"crat\"}]"))
                .hasMessageContaining("events[0].release")
                .hasMessageContaining("crate");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"'box': [8, 8]", "'circle': 2", "'polygon': [[0, 0], [2, 0], [2, 8], [8, 8], [8, 10], [0, 10]]"})
    void atMost200BodiesStartOnOneCell(String shape) {
        String body = "{" + shape + ", 'at': [20, 15]}";
        assertThat(read(repeated(body, 200)).bodies()).hasSize(200);
        assertThat(Worlds.problems(() -> read(repeated(body, 3000))))
                .singleElement()
                .asString()
                .contains("bodies[200]: more than 200 bodies start on the cell");
    }

    @Test
    void theEventsOfOneStepShareThatLimit() {
        String event = "{\"step\": %s, \"bodies\": [" + repeated("{\"circle\": 2, \"at\": [9, 9]}", 150) + "]}";
        String events = "events=[" + event + ", " + event + "]";
        assertThat(read("", events.formatted(5, 6)).events()).hasSize(300);
        assertThatThrownBy(() -> read("", events.formatted(5, 5)))
                .hasMessageContaining("events[1].bodies[50]: more than 200");
        assertThat(Worlds.problems(() -> read("", events.formatted(-1, 5)))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        [20, 30] | seed=1                                                       | the body lies inside stone at (16, 30)
        [20, 30] | emitters=[{"material": "water", "rect": [0, 0, 1, 1]}]       | the body lies inside stone at (16, 30)
        [20, 30] | events.1={"step": 6, "flood": {"material": "empty", "at": [0, 39]}}        | the body lies inside stone
        [20, 30] | events.1={"step": 2, "paint": [{"material": "empty", "rect": [0, 0, 20, 40]}]} | the body lies inside stone at (20, 30)
        [2, 10]  | seed=1                                                       | the body reaches into the world's wall
        """)
    void anEventsBodyThatCanNeverBeAddedIsAnError(String at, String setting, String message) {
        assertThat(Worlds.problems(() -> read("", dropAt(at), setting)))
                .singleElement()
                .asString()
                .contains("events[0].bodies[0]: " + message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "events.1={\"step\": 2, \"paint\": [{\"material\": \"empty\", \"rect\": [0, 0, 40, 40]}]}",
                "events.1={\"step\": 2, \"flood\": {\"material\": \"empty\", \"at\": [0, 39]}}",
                "emitters=[{\"material\": \"acid\", \"rect\": [0, 0, 1, 1]}]",
                "materials.stone.lifetime=2",
                "events.0.bodies.0={\"name\": \"box 1\", \"box\": [8, 8], \"at\": [20, 30], \"angle\": 0,"
                        + " \"velocity\": [0, 0], \"density\": 500, \"color\": \"#fff\", \"player\": false}"
            })
    void aSolidThatMayGoOrABodyThatAToolDroppedIsLeftToTheRun(String setting) {
        assertThat(read("", dropAt("[20, 30]"), setting).allBodies()).hasSize(1);
    }

    @Test
    void oneBodyTooManyIsAnErrorUnlessOneMayHaveGone() {
        String full = IntStream.range(0, Bodies.MAX_COUNT)
                .mapToObj(i -> "{'box': [1, 1], 'at': [%d, %d]}".formatted(1 + i % 100, 1 + i / 100))
                .collect(Collectors.joining(", "));
        String members = "'world': {'width': 110, 'height': 110}, 'bodies': [" + full + "]";
        assertThat(Worlds.problems(() -> Worlds.scenario(members, dropAt("[50, 90]"))))
                .singleElement()
                .asString()
                .contains("events[0].bodies[0]: a world can hold at most 5,000 bodies");

        Scenario open = Worlds.scenario(members, dropAt("[50, 90]"), "events.0.step=0", "world.edges.bottom=open");
        assertThat(Worlds.advance(Simulation.start(open), 1).warnings())
                .containsExactly(
                        "In step 0, the body \"crate\" was not added, because a world can hold at most 5,000 bodies");
    }

    @Test
    void aVelocityAboveTheLimitGetsAWarning() {
        String members =
                "'world': {'width': 40, 'height': 40}, 'bodies': [{'circle': 2, 'at': [9, 9], 'velocity': %s}]";
        assertThat(Worlds.document(members.formatted("[0, 8]")).warnings()).isEmpty();
        assertThat(Worlds.document(members.formatted("[6, 6]")).warnings())
                .singleElement()
                .asString()
                .contains("bodies[0].velocity", "faster than 8");
    }

    @Test
    void theCoverIsNoMaterialThatAScenarioCanName() {
        assertThatThrownBy(() -> read("", "paint.0.material=body")).hasMessageContaining("unknown");
    }

    private static String dropAt(String at) {
        return "events=[{\"step\": 5, \"bodies\": [{\"name\": \"crate\", \"box\": [8, 8], \"at\": " + at
                + "}]}, {\"step\": 9, \"keys\": []}]";
    }

    private static String repeated(String item, int count) {
        return String.join(", ", Collections.nCopies(count, item));
    }

    private static Scenario read(String bodies, String... settings) {
        return Worlds.scenario(
                "'world': {'width': 40, 'height': 40}, 'paint': [{'material': 'stone', 'rect': [0, 30, 40, 10]}], 'bodies': ["
                        + bodies + "]",
                settings);
    }
}
