package sandlab.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.web.page.Site;
import sandlab.web.page.WebPage;
import sandlab.workspace.Setup;

/** Gives a test class one browser, and the site. */
@Tag("slow")
abstract class BrowserFixture {
    @TempDir
    static Path folder;

    static Browser browser;
    static String site;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(folder);
        Site.main(new String[] {folder.toString()});
        site = folder.resolve("index.html").toUri().toString();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    /** Writes the page of a document, and returns its address. */
    static String export(ScenarioDocument document) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "page", ".html"), WebPage.of(document))
                .toUri()
                .toString();
    }

    /** Returns the hash that the desktop gives the first pane. */
    static String desktopHash(ScenarioDocument document, int step) {
        Scenario first = Setup.of(document, false).scenarios().get(0);
        Scenario asWritten = Setup.of(document, false).hasSeveralPanes() ? first : document.scenario();
        try (var run = Simulation.start(asWritten)) {
            return Worlds.advance(run, step - run.step()).hash();
        }
    }
}
