package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.sim.Simulation;

/** Uses the page on a screen of 360 by 740 pixels, by touch. */
class PhoneIT extends BrowserFixture {
    /** Lists the controls on screen that are too small for a finger. */
    private static final String SMALL_TARGETS = """
            return [...document.querySelectorAll("button, select, summary, label, input:not([type=checkbox])")]
              .filter(control => control.checkVisibility({visibilityProperty: true}))
              .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
              .map(control => control.outerHTML)""";

    @BeforeEach
    void openTheFirstScreen() {
        assumeTrue(browser.driver instanceof ChromeDriver, "only Chromium can act as a phone");
        ((ChromeDriver) browser.driver)
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
        browser.open(site);
    }

    @Test
    void aBlankWorldGetsSandAndARuleAndItsLinkShowsTheSameWorld() throws IOException {
        tap("#ways [value=play]");
        browser.awaitText("#invitation", "sand");
        for (String part : List.of("#world-0", "#materials [value=sand]", "#undo")) {
            assertThat(browser.driver.executeScript(
                            "const box = arguments[0].getBoundingClientRect(); return box.top >= 0 && box.bottom <= 740 && box.right <= 360",
                            browser.find(part)))
                    .as(part)
                    .isEqualTo(true);
        }
        browser.touch("#world-0", new int[] {-80, -100, 80, -100});
        browser.await(() -> browser.text("#invitation").isEmpty());
        tap("#play");
        tap("#tabs [value=rules]");
        tap("#add-stage");
        tap("#paint-before-0");
        tap("#brush-water");
        browser.awaitText("#brush-water[aria-pressed=true]", "water");
        tap("#paint-after-0");
        browser.await(() -> browser.text("#rules .rule .mistake").isEmpty());
        tap("#tabs [value=paint]");
        browser.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "900", Keys.ENTER);
        String hash = browser.hashAt(900);

        tap("#show-view");
        tap("#save-picture");
        Path picture = folder.resolve("My world at step 900.png");
        browser.await(() -> picture.toFile().length() > 0);
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(360);
        tap("#show-view");
        tap("#copy-link");
        browser.awaitText("#link-state", "link");
        String link = browser.find("#link-text").getDomProperty("value");
        var sent = ScenarioDocument.parse(
                "link", Link.parse(StringUtils.substringAfter(link, "#")).text().orElseThrow());
        try (var run = Simulation.start(sent.scenario())) {
            Worlds.advance(run, 900);
            assertThat(run.hash()).isEqualTo(hash);
            assertThat(run.ledger()
                            .entry(sent.scenario().materials().named("water").orElseThrow())
                            .balance())
                    .isPositive();
        }
        browser.open(link);
        assertThat(browser.hashAt(900)).isEqualTo(hash);
    }

    @Test
    void oneTapStartsTheFirstLessonWhichLeadsToTheSecond() {
        tap("#ways [value=learn]");
        browser.awaitText("#name", "1. One grain");
        browser.await(() -> {
            if ("false".equals(browser.find("#lesson-next").getDomAttribute("aria-disabled"))) {
                tap("#lesson-next");
            }
            return !browser.text("#next-lesson").isEmpty();
        });
        tap("#offers [value=step-back]");
        browser.hashAt(11);
        tap("#next-lesson");
        browser.awaitText("#name", "2. Two grains");
    }

    @Test
    void oneTapComparesTheModesAndTheGalleryCanBeSearched() {
        tap("#ways [value=compare]");
        browser.awaitText("#result", "than naive");
        assertThat(browser.find("#chunk-work-1").isDisplayed()).isTrue();
        tap("#show-view");
        tap("#show-gallery");
        browser.find("#search").sendKeys("CRATER impact");
        assertThat(browser.driver.findElements(By.cssSelector("#gallery a:not([hidden])")))
                .extracting(link -> link.getDomAttribute("data-name"))
                .containsExactly("crater");
    }

    /** Each screen on which the test taps must suit a finger, and must not scroll. */
    private static void tap(String selector) {
        browser.await(() -> Boolean.TRUE.equals(browser.driver.executeScript(
                "const control = document.querySelector(arguments[0]); control?.scrollIntoView({block: 'nearest'}); return control?.checkVisibility() ?? false",
                selector)));
        assertThat((List<?>) browser.driver.executeScript(SMALL_TARGETS)).isEmpty();
        assertThat(browser.driver.executeScript("return document.documentElement.scrollHeight"))
                .isEqualTo(740L);
        browser.touch(selector, new int[] {0, 0, 0, 0});
    }
}
