package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser without a window: Chromium, or Firefox if the property {@code browser} says so, or WebKit. */
final class Browser implements AutoCloseable {
    private static final boolean IS_FIREFOX = System.getProperty("browser", "").equals("firefox");
    private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("browser.patience", 90));

    /** Selenium warns that it cannot use the developer tools of every version. The tests do not need them. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    static {
        SELENIUM_LOG.setLevel(Level.SEVERE);
    }

    final RemoteWebDriver driver;

    private final Runnable stopDriver;

    /** Skips the test if the browser is not installed. Saved files go into {@code downloads}. */
    Browser(Path downloads) {
        this(IS_FIREFOX ? firefox(downloads) : chromium(downloads), () -> {});
        driver.manage().window().setSize(new org.openqa.selenium.Dimension(1280, 860));
    }

    private Browser(RemoteWebDriver driver, Runnable stopDriver) {
        this.driver = driver;
        this.stopDriver = stopDriver;
        driver.manage().timeouts().scriptTimeout(PATIENCE);
    }

    /** Starts WebKitGTK, the engine of Safari. It needs a display, so it gets one in memory. */
    static Browser webKit() throws IOException {
        int port = PortProber.findFreePort();
        var builder = new ProcessBuilder(
                        program("xvfb-run").getPath(),
                        "--auto-servernum",
                        program("WebKitWebDriver").getPath(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        Process process = builder.start();
        Runnable stop = () -> process.descendants().forEach(ProcessHandle::destroy);
        try {
            PortProber.waitForPortUp(port, (int) PATIENCE.toSeconds(), TimeUnit.SECONDS);
            return new Browser(
                    new RemoteWebDriver(
                            URI.create("http://127.0.0.1:" + port).toURL(),
                            new ImmutableCapabilities("browserName", "MiniBrowser"),
                            false),
                    stop);
        } catch (RuntimeException e) {
            stop.run();
            throw e;
        }
    }

    private static RemoteWebDriver chromium(Path downloads) {
        var options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        // Chromium's sandbox does not start for root, or where the system forbids it, as on GitHub's machines.
        if (System.getProperty("user.name").equals("root") || System.getenv("GITHUB_ACTIONS") != null) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    private static RemoteWebDriver firefox(Path downloads) {
        var options = new FirefoxOptions()
                .setBinary(program("firefox-esr").toPath())
                .addArguments("-headless")
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.dir", downloads.toString());
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(program("geckodriver"))
                        .build(),
                options);
    }

    private static File program(String name) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        if (found.isEmpty()) {
            String notice = "The browser tests are skipped, because " + name + " is not on the PATH.";
            assertThat(System.getenv("SANDLAB_TEST_BROWSER"))
                    .as("this run must have %s", name)
                    .isNull();
            System.err.println(notice);
            assumeTrue(false, notice);
        }
        return found.orElseThrow();
    }

    /** Loads an address afresh, and waits until the player is shown. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
        await(() -> find("#player").isDisplayed());
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
    }

    String text(String selector) {
        return (String)
                driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    }

    void awaitText(String selector, String part) {
        await(() -> text(selector).contains(part));
    }

    /** Waits until the run is paused at a step, and returns its hash. */
    String hashAt(int step) {
        await(() -> ("The hash of step " + step).equals(find("#hash").getDomAttribute("title")));
        return text("#hash");
    }

    void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as(() -> "waited in vain on this page: " + find("body").getText())
                    .isNegative();
            LockSupport.parkNanos(20_000_000);
        }
    }

    /** Moves fingers over an element at the same time. Each goes from x, y to x, y, in pixels from its centre. */
    void touch(String selector, int[]... fingers) {
        var origin = PointerInput.Origin.fromElement(find(selector));
        List<Sequence> moves = new ArrayList<>();
        for (int[] path : fingers) {
            var finger = new PointerInput(PointerInput.Kind.TOUCH, "finger " + moves.size());
            moves.add(new Sequence(finger, 0)
                    .addAction(finger.createPointerMove(Duration.ZERO, origin, path[0], path[1]))
                    .addAction(finger.createPointerDown(0))
                    .addAction(finger.createPointerMove(Duration.ofMillis(100), origin, path[2], path[3]))
                    .addAction(finger.createPointerUp(0)));
        }
        driver.perform(moves);
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            stopDriver.run();
        }
    }
}
