package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sandlab.api.Sandbox;

/** The command line says when an event's body finds no room. */
class RefusedBodyTest extends CommandFixture {
    private static final String WARNING =
            "In step 5, the body \"crate\" was not added, because stone is in its way at (16, 30)";

    @BeforeEach
    void writeScenario() throws IOException {
        writeFile("late.json", """
                {"version": 3, "steps": 8, "world": {"width": 40, "height": 40}, "events": [
                  {"step": 2, "paint": [{"material": "stone", "rect": [0, 30, 40, 10]}]},
                  {"step": 5, "bodies": [{"name": "crate", "box": [8, 8], "at": [20, 30]}]}]}""");
    }

    @Test
    void runWarns() {
        assertThat(succeed("run ~/late.json").err).contains("Warning: " + WARNING);
        assertThat(succeed("run ~/late.json --steps 5").err).doesNotContain("Warning");
    }

    @Test
    void compareWarns() {
        assertThat(succeed("compare ~/late.json").err).contains("Warning: " + WARNING);
    }

    @Test
    void theJavaApiListsTheWarning() throws IOException {
        try (var sandbox = Sandbox.parse(String.join("", linesOf("late.json")))) {
            sandbox.finish();
            assertThat(sandbox.warnings()).singleElement().asString().startsWith(WARNING);
        }
    }

    @Test
    void aSweepWarnsEvenIfItsRunsWereDoneEarlier() throws IOException {
        String sweep = "sweep ~/late.json --vary events.0.step=2,7 --seeds 1 --out ~/out";
        assertThat(succeed(sweep).err).contains("1 of 2 runs gave warnings", WARNING);
        assertThat(succeed(sweep).err).contains("1 of 2 runs gave warnings", WARNING);
        assertThat(String.join("", linesOf("out/report.html"))).contains("1 of 2 runs gave warnings");
    }
}
