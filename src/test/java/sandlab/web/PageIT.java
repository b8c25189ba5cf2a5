package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import sandlab.Programs;
import sandlab.Worlds;
import sandlab.cli.Main;
import sandlab.document.ScenarioDocument;
import sandlab.web.page.WebPage;
import sandlab.workspace.Work;

/** Uses the page as a visitor does. */
class PageIT extends BrowserFixture {
    private static final String SMALL = "'name': 'Small', 'world': {'width': 41, 'height': 31}";

    @Test
    void aLessonFromTheListAsksItsQuestionAndEnds() {
        browser.open(site + "#step=0");
        browser.click("#show-lessons");
        browser.click("a[href='#open=2-two-grains']");
        browser.awaitText("#lesson-count", "1 of 5");
        assertThat(browser.text("#lesson-text b")).isEqualTo("double buffer");
        assertThat(browser.text("#why-details"))
                .as("Why? would give the next answer away")
                .isEmpty();

        browser.click("#lesson-next");
        browser.awaitText("#why-headline", "Answer the question first");
        browser.click("#question button:nth-child(3)");
        browser.awaitText("#question", "Not quite. The answer is “One”.");
        for (int page = 3; page <= 5; page++) {
            browser.click("#lesson-next");
            browser.awaitText("#lesson-count", page + " of 5");
        }
        assertThat(browser.hashAt(5)).isEqualTo(desktopHash(ScenarioDocument.open("2-two-grains"), 5));
        browser.click("#lesson-back");
        browser.awaitText("#lesson-count", "4 of 5");
        browser.hashAt(0);
        browser.open(site + "#step=0");
        browser.await(() -> browser.text("#lessons .finished b").startsWith("2. "));
    }

    @Test
    void whatAFingerPaintsIsExplainedAndComesBackFromALinkAndFromASavedFile() throws Exception {
        browser.open(export(Worlds.document(SMALL)) + "#step=0");
        browser.hashAt(0);
        browser.click("#materials [value=water]");
        browser.touch("#world-0", new int[] {-100, 0, 100, 0});
        browser.click("#tools [value=ball]");
        browser.touch("#world-0", new int[] {150, -60, 150, -60});
        browser.click("#step-forward");
        browser.hashAt(1);
        browser.click("#tools [value=hand]");
        browser.touch("#world-0", new int[] {0, 0, 0, 0});
        browser.awaitText("#why-headline", "Step 1. ");
        assertThat(browser.find("#why-headline").getText()).containsIgnoringCase("water");

        browser.driver.executeScript("location.hash = 'step=90'");
        String hash = browser.hashAt(90);
        assertThat(hash).isNotEqualTo(desktopHash(Worlds.document(SMALL), 90));
        Path saved = save();
        assertThat(saved).content().contains("\"water\"", "\"circle\"");
        assertThat(run("run", saved.toString(), "--steps", "90")).contains(hash);

        browser.click("#copy-link");
        browser.awaitText("#link-state", "link");
        browser.open(browser.find("#link-text").getDomProperty("value"));
        assertThat(browser.hashAt(90)).isEqualTo(hash);
    }

    /** The world plays for more steps than the plots keep, so going back must cut samples from a full queue. */
    @Test
    void aPlayedWorldIsPaintedInThePastAndComesBackAsItLooked() throws Exception {
        browser.open(site + "#open=playground&step=420");
        browser.hashAt(420);
        browser.click("#materials [value=wood]");
        browser.touch("#world-0", new int[] {-100, -90, 100, -90});
        browser.click("#step-back");
        browser.hashAt(419);
        browser.click("#materials [value=sand]");
        browser.touch("#world-0", new int[] {-50, -120, 0, -120});
        browser.click("#step-forward");
        String hash = browser.hashAt(420);
        Path saved = saveAs("playground.json");
        Work onDesktop = Work.open(ScenarioDocument.read(saved));
        assertThat(onDesktop.frame().setup().saved().world()).isPresent();
        assertThat(onDesktop.frame().timeline().editedSteps()).containsExactly(419, 420);
        String picture = Work.picture(onDesktop.frame().lastPane());

        browser.click("#copy-link");
        browser.awaitText("#link-state", "link");
        String link = browser.find("#link-text").getDomProperty("value");
        browser.open(site + "#step=0");
        browser.find("#picker").sendKeys(saved.toString());
        assertThat(browser.hashAt(420)).isEqualTo(hash);
        browser.open(link);
        assertThat(browser.hashAt(420)).isEqualTo(hash);
        assertThat(browser.driver.findElements(By.cssSelector("#edit-marks span")))
                .isNotEmpty();
        assertThat(browser.text("#problems-lines") + browser.text("#advice-text"))
                .isEmpty();

        Files.delete(saved);
        browser.click("#make-start");
        browser.hashAt(0);
        onDesktop.workspace().makeStart();
        assertThat(browser.text("#hash"))
                .isEqualTo(onDesktop.workspace().playhead().hash());
        assertThat(picture).contains("WWWW");
        browser.click("#undo");
        assertThat(browser.hashAt(420)).isEqualTo(hash);
    }

    @Test
    void twoFingersZoomAndDoNotPaint() throws IOException {
        browser.open(export(Worlds.document(SMALL)) + "#step=0");
        browser.click("#tools [value=brush]");
        browser.touch("#world-0", new int[] {-30, 0, -120, 0}, new int[] {30, 0, 120, 0});
        ScenarioDocument saved = ScenarioDocument.read(save());
        assertThat(saved.events()).isEmpty();
        assertThat(saved.view().camera().orElseThrow().height()).isBetween(6, 9);
    }

    @Test
    void theKeyboardAloneStepsPaintsAndMovesASlider() throws IOException {
        browser.open(export(Worlds.document(
                        SMALL + ", 'parameters': {'n': 3}, 'paint': [{'material': 'sand', 'rect': [0, 0, 'n', 1]}]"))
                + "#step=0");
        browser.hashAt(0);
        type(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
        browser.hashAt(1);
        tabTo("parameter-0");
        type(Keys.ARROW_RIGHT);
        awaitField("4");
        tabTo("world-0");
        type("b", Keys.ENTER, Keys.ARROW_DOWN, Keys.ENTER);
        ScenarioDocument saved = ScenarioDocument.read(save());
        assertThat(saved.parameterValues()).containsEntry("n", 4.0);
        assertThat(saved.scenario().events()).hasSize(2).allMatch(edit -> edit.step() == 1);
    }

    @Test
    void theSiteComparesTwoModesDrawsThemAndShowsRulesAsPictures() {
        browser.open(site + "#step=40");
        browser.hashAt(40);
        assertThat(browser.text("#result")).contains("Identical at step 40", "dirty-rect is");
        for (String canvas : List.of("world-0", "world-1", "step-time", "chunk-work-1")) {
            browser.await(() -> colorsOn(canvas) > 20);
        }
        browser.driver.get(site + "#open=life");
        browser.click("#tabs [value=rules]");
        browser.awaitText("#rules", "3 of 8 neighbours: live");
        assertThat(browser.find(".rule .picture").getDomAttribute("aria-label")).isEqualTo("empty");
    }

    @Test
    void aBadFileOrLinkLeavesTheWorldAlone() throws IOException {
        browser.open(site + "#open=hourglass&step=20");
        String hash = browser.hashAt(20);
        Path bad = Files.writeString(
                folder.resolve("bad.json"), "{\"version\": 3,\n \"world\": {\"width\": -1, \"height\": 9}}");
        browser.find("#picker").sendKeys(bad.toString());
        browser.awaitText("#problems", "bad.json:2:21: world.width");
        browser.driver.get(
                site + "#" + Link.to(Worlds.document(SMALL).text(), 5).substring(0, 50));
        browser.awaitText("#problems", "this link: its scenario is cut short");
        assertThat(browser.hashAt(20)).isEqualTo(hash);
    }

    @Test
    void anotherFileGetsItsOwnSlidersAndBackReturnsToTheFirstScenario() throws IOException {
        browser.open(site);
        browser.driver.get(site + "#open=life");
        browser.awaitText("#name", "Life");
        browser.driver.navigate().back();
        browser.awaitText("#name", "Cascade");
        for (int max : new int[] {40, 5}) {
            String text = Worlds.document(SMALL + ", 'parameters': {'n': {'value': %d, 'max': %1$d}}".formatted(max))
                    .text();
            browser.find("#picker")
                    .sendKeys(Files.writeString(folder.resolve("sliders.json"), text)
                            .toString());
            awaitField(String.valueOf(max));
            assertThat(browser.find("#parameter-0").getDomProperty("max")).isEqualTo(String.valueOf(max));
        }
    }

    @Test
    void anExportedPageIsSmallHoldsItsImageKeepsTextAsTextAndMayLoadNothing() throws Exception {
        String attack = "</title></script><!--<img src=x onerror=alert(1)>${script}&amp;";
        Files.copy(Path.of("src/test/resources/sandlab/document/png/rgb-8.png"), folder.resolve("a.png"));
        Path file = Files.writeString(
                folder.resolve("odd.json"),
                Worlds.document(
                                "'name': '%1$s', 'world': {'width': 9, 'height': 9}, 'notes': [{'step': 3, 'text': '%1$s'}], 'paint': [{'image': 'a.png', 'legend': {'#aaa': 'fire', '#555': 'stone', '#fff': 'water', '#000': 'oil'}}]"
                                        .formatted(attack))
                        .text());
        Path page = folder.resolve("odd.html");
        run("export", file.toString(), "--html", page.toString(), "--seed", "7");
        String expected = desktopHash(ScenarioDocument.read(file).with(Worlds.settings("seed=7")), 3);
        Files.delete(folder.resolve("a.png"));
        assertThat(Files.size(page)).isLessThan(3_000_000);
        assertThat(page).content(StandardCharsets.UTF_8).doesNotContain(folder.toString());

        browser.open(page.toUri() + "#step=3");
        assertThat(browser.hashAt(3)).isEqualTo(expected);
        assertThat(List.of(browser.text("#name"), browser.text("#lesson-text"))).containsOnly(attack);
        assertThat(browser.driver.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.driver.executeAsyncScript(
                        "fetch('data:,').then(() => 'loaded', () => 'refused').then(arguments[0])"))
                .isEqualTo("refused");
    }

    @Test
    void aBrowserThatIsTooOldGetsAPlainMessage() throws IOException {
        String page = WebPage.of(Worlds.document(SMALL));
        Path old = Files.writeString(
                folder.resolve("old.html"),
                page.replace("<head>", "<head><script>WebAssembly.validate = () => false</script>"));
        browser.driver.get(old.toUri().toString());
        assertThat(browser.find("body").getText())
                .startsWith("This browser is too old for sandlab. Please use at least Chrome or Edge 137");
    }

    private static long colorsOn(String id) {
        return (Long) browser.driver.executeScript("""
                const canvas = document.getElementById(arguments[0]);
                const copy = new OffscreenCanvas(canvas.clientWidth, canvas.clientHeight).getContext("2d");
                copy.drawImage(canvas, 0, 0);
                return new Set(new Int32Array(copy.getImageData(0, 0, canvas.clientWidth, canvas.clientHeight).data.buffer)).size;""", id);
    }

    private static void type(CharSequence... keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
    }

    private static void tabTo(String id) {
        browser.await(() -> {
            type(Keys.TAB);
            return id.equals(browser.driver.switchTo().activeElement().getDomAttribute("id"));
        });
    }

    @Test
    void aPastedPatternOutgrowsItsWorldAndIsSavedAsRle() throws Exception {
        browser.open(export(Worlds.document(SMALL)) + "#step=0");
        browser.hashAt(0);
        String paste =
                "const clipboardData = new DataTransfer(); clipboardData.setData('text/plain', arguments[0]); document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}))";
        browser.driver.executeScript(paste, "#C Rule: B36/S23\n3o$o$bo!");
        browser.awaitText("body", "under the rule B36/S23");
        browser.driver.executeScript("location.hash = 'step=2000'");
        Path glider = Files.writeString(folder.resolve("glider.rle"), "#r B36/S23\n3o$o$bo!");
        assertThat(browser.hashAt(2000)).isEqualTo(desktopHash(ScenarioDocument.read(glider), 2000));

        browser.driver.executeScript(paste, "#r 23/36\n2o$2o!");
        browser.awaitText("body", "Pasted a pattern of 2 by 2 cells");
        browser.click("#save-pattern");
        Path saved = folder.resolve("pasted-pattern-step-2000.rle");
        browser.await(() -> saved.toFile().length() > 0);
        assertThat(run("run", saved.toString(), "--steps", "8")).contains("population: 9");
    }

    private static Path save() throws IOException {
        return saveAs("small.json");
    }

    private static Path saveAs(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.deleteIfExists(file);
        browser.click("#save");
        browser.await(() -> file.toFile().length() > 0);
        return file;
    }

    private static String run(String... words) throws Exception {
        Process process = Programs.java(folder, ArrayUtils.addFirst(words, Main.class.getName()))
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static void awaitField(String value) {
        browser.await(
                () -> value.equals(browser.driver.executeScript("return document.getElementById('reading-0')?.value")));
    }

    @Test
    void afterAClickInTheGallerySpacePlaysAndASliderTakesATypedNumber() {
        browser.open(site + "#step=0");
        browser.click("#show-gallery");
        browser.click("a[href='#open=rule-30']");
        browser.awaitText("#name", "30");
        type(Keys.SPACE);
        browser.await(() -> !browser.text("#hash").isEmpty());
        assertThat(browser.find("#gallery").isDisplayed()).isFalse();
        browser.find("#reading-0").sendKeys(Keys.chord(Keys.CONTROL, "a"), "110", Keys.ENTER);
        browser.await(() -> "110".equals(browser.find("#parameter-0").getDomProperty("value")));
    }
}
