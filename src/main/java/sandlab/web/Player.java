package sandlab.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sandlab.drawing.Marks;
import sandlab.explain.SlowMotionStep;
import sandlab.grid.Rect;
import sandlab.io.document.Bookmark;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.View;
import sandlab.io.document.Viewpoint;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.Materials;
import sandlab.reader.Parameter;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.session.Frame;
import sandlab.session.Playhead;
import sandlab.session.RecentSamples;
import sandlab.session.Runner;
import sandlab.session.Setup;
import sandlab.session.Workspace;
import sandlab.text.InputException;
import sandlab.text.Problem;

/**
 * Runs one document for a web page. The page sends commands, and gets back JSON and pictures. A browser's worker has one
 * thread, which calls {@link #handle}, {@link #work} and {@link #publish} in turn.
 */
public final class Player {
    /** After stepping for this long, the worker looks for commands. */
    private static final long TURN_NANOS = 12_000_000;

    /** While playing, numbers and plots are sent this seldom, because they could not be read if they changed faster. */
    private static final long REFRESH_NANOS = 100_000_000;

    /** No frame is sent for this long during a seek. Otherwise every step back would flicker. */
    private static final long SEEK_HIDDEN_NANOS = 250_000_000;

    final Workspace workspace;
    final Runner runner;
    final Screen screen = new Screen();
    final Pointer pointer = new Pointer(this);
    final Lesson lesson = new Lesson(this);
    private final Documents documents;

    /** What the next update tells the page once, such as problems or a saved file. */
    private final Map<String, Object> news = Json.members("menus", DocumentJson.menus());

    private Frame frame;
    private double speed = Viewpoint.DEFAULT_SPEED;
    private boolean changed;
    private long calmAt;
    private long refreshedAt;

    /** What the page's outline was made from. */
    private List<Object> outlined = List.of();

    /** Hashing a large world is slow, so the hash is kept with the state that it belongs to. */
    private List<Object> hashed = List.of();

    private String hash = "";

    /** {@code pageData} is the JSON that {@code WebPage} has put into the page. */
    public Player(String pageData) {
        Command page = Command.parse(pageData);
        documents = new Documents(page);
        workspace = new Workspace(Setup.of(documents.first(), page.flag("compare")));
        runner = new Runner(workspace, () -> refreshedAt = 0);
        frame = workspace.frame(Optional.empty(), false);
        begin();
    }

    /** Carries out a command of the page. If that fails, the running world is not affected. */
    public void handle(String command) {
        attempt(() -> carryOut(Command.parse(command)));
    }

    /** Opens a scenario, a checkpoint or a pattern. The other files may be those that it paints from. */
    public void openFiles(List<Path> files) {
        attempt(() -> open(Documents.inFiles(files)));
    }

    /** Takes the steps that are due, for a short while. */
    public void work() {
        long start = System.nanoTime();
        while (runner.nanosUntilStep() == 0 && System.nanoTime() - start < TURN_NANOS) {
            changed = true;
            try {
                runner.advance();
            } catch (RuntimeException | Error failure) {
                runner.halt();
                report(failure);
            }
        }
    }

    /** Returns the time until the next step is due, or −1 if none will be. */
    public double millisUntilStep() {
        long nanos = runner.nanosUntilStep();
        return nanos == Long.MAX_VALUE ? -1 : nanos / 1e6;
    }

    /** Whether the page needs a new frame. */
    public boolean hasChanged() {
        return (changed || screen.isAnimated())
                && !(playhead().isSeeking() && System.nanoTime() - calmAt < SEEK_HIDDEN_NANOS);
    }

    /** Draws a frame, and returns an {@code Update} of {@code messages.d.ts}. */
    public String publish(Canvases canvases) {
        try {
            draw(canvases);
        } catch (RuntimeException | Error failure) {
            runner.halt();
            pointer.reset();
            report(failure);
        }
        String update = Json.of(news).source();
        news.clear();
        changed = playhead().isSeeking();
        calmAt = System.nanoTime();
        return update;
    }

    private void draw(Canvases canvases) {
        boolean rests = !runner.isPlaying() && !playhead().isSeeking();
        if (rests) {
            lesson.arriveAt(playhead().step());
        } else if (runner.isPlaying() && playhead().step() > frame.step()) {
            pointer.worldStepped();
        }
        playhead().measureMotion(Overlay.anyShowsMotion(screen.overlays));
        frame = workspace.frame(Optional.of(frame), !runner.isPlaying());
        screen.drawPanes(
                canvases,
                frame,
                new Marks(pointer.selection(), Optional.empty(), lesson.isQuestionOpen(), lesson.reply()),
                pointer);
        if (rests || System.nanoTime() - refreshedAt >= REFRESH_NANOS || refreshedAt == 0) {
            refreshedAt = System.nanoTime();
            Materials colored = screen.colored(setup().scenario().materials());
            List<Object> source = List.of(setup().document(), setup().layout(), colored);
            if (!source.equals(outlined)) {
                outlined = source;
                news.put("outline", DocumentJson.of(setup(), colored));
            }
            news.put("status", FrameJson.of(this));
            screen.drawPlots(canvases, frame);
        }
    }

    private void carryOut(Command command) {
        switch (command.name()) {
            case "address" -> follow(Link.parse(command.text("fragment")));
            case "save" -> save();
            case "link" -> news.put("link", Link.to(wholeText(), playhead().targetStep()));
            case "play" -> setPlaying(!runner.isPlaying());
            case "speed" -> setSpeed(command.number("value") == 0 ? Double.POSITIVE_INFINITY : command.number("value"));
            case "step" -> pauseAnd(Playhead::advance);
            case "phase" -> pauseAnd(playhead -> playhead.advanceSlowly(SlowMotionStep::nextPhase));
            case "back" -> pauseAnd(Playhead::stepBack);
            case "seek" -> pauseAt(command.integer("step"));
            case "restart" -> {
                playhead().seek(0);
                runner.pauseIfDue();
            }
            case "bookmark" -> goToBookmark(command.integer("index"));
            case "undo" -> change(workspace::undo);
            case "redo" -> change(workspace::redo);
            case "parameter" -> setParameter(command.text("name"), command.number("value"));
            case "layout" -> changeSetup(setup().withLayout(command.choice("layout", PaneLayout.values())));
            case "mode" -> changeSetup(setup().withValue(command.integer("pane"), "engine.mode", command.text("mode")));
            case "next-page" -> lesson.next();
            case "previous-page" -> lesson.back();
            case "repeat-page" -> lesson.repeat();
            case "answer" -> lesson.choose(command.text("choice"));
            case "arrange", "overlay", "plots", "point-at-rule" -> screen.handle(command);
            default -> pointer.handle(command);
        }
    }

    private void follow(Link link) {
        documents.of(link).ifPresent(this::open);
        link.step().ifPresent(step -> {
            if (setup().layout() == PaneLayout.RACE) { // Racing panes cannot go to a step.
                changeSetup(setup().withLayout(PaneLayout.COMPARE));
            }
            pauseAt(step);
        });
    }

    private void open(ScenarioDocument document) {
        workspace.open(Setup.of(document, false));
        begin();
    }

    /** Shows a document that has just been opened. */
    private void begin() {
        View view = setup().document().view();
        Viewpoint viewpoint = Viewpoint.of(view);
        screen.camera.fit(viewpoint.camera());
        screen.showOnly(viewpoint.overlays());
        screen.plots = viewpoint.plots();
        speed = viewpoint.speed();
        pointer.reset();
        lesson.reset();
        int first = playhead().targetStep();
        setPlaying(first == 0 && !setup().opensPaused(first));
        playhead().seek(first);
        IntStream.range(0, setup().bookmarks().size())
                .filter(index -> setup().bookmarks().get(index).step() == first
                        && setup().bookmarks().get(index).hasScene())
                .findFirst()
                .ifPresent(this::goToBookmark);
        news.put("problems", List.of());
        news.put(
                "warnings",
                setup().document().warnings().stream().map(Problem::toString).toList());
        changed = true;
    }

    /** Jumps to a bookmark. What its scene leaves out comes from the bookmarks before it. */
    private void goToBookmark(int index) {
        List<Bookmark> marks = setup().bookmarks();
        List<Integer> order = setup().bookmarksByStep();
        OptionalInt panes = OptionalInt.empty();
        for (int earlier : order.subList(0, order.indexOf(index) + 1)) {
            Bookmark mark = marks.get(earlier);
            screen.show(mark.view());
            speed = mark.view().speed().orElse(speed);
            if (mark.layout()
                    .filter(layout -> layout != PaneLayout.RACE || earlier == index)
                    .isPresent()) {
                panes = OptionalInt.of(earlier);
            }
        }
        setPlaying(false);
        workspace.showScene(panes);
        playhead().seek(marks.get(index).step(), RecentSamples.MAX_STEPS);
    }

    private void setParameter(String name, double value) {
        outlined = List.of(); // If the value is refused, the slider must go back.
        for (Parameter parameter : setup().document().parameters()) {
            if (parameter.name().equals(name)) {
                var settings = List.of(new Setting(name, parameter.path(), parameter.snapped(value)));
                Documents.checked(setup().document().with(settings));
                change(() -> tell(workspace.revise(settings)));
            }
        }
    }

    private void changeSetup(Setup next) {
        change(() -> tell(workspace.changeSetup(next)));
    }

    /** Makes a change that may replace the runs, which then forget the cell that is asked about. */
    private void change(Runnable change) {
        change.run();
        pointer.select(pointer.selection());
        news.put("problems", List.of());
    }

    private void save() {
        news.put("file", Json.members("name", setup().document().fileName() + ".json", "text", wholeText()));
        workspace.markSaved(true);
    }

    /** Returns the scenario with the user's edits and view, and with its images inside. */
    private String wholeText() {
        Optional<Rect> area = screen.camera.shownArea(
                screen.viewport(setup().scenario().world().bounds()));
        var viewpoint = new Viewpoint(Set.copyOf(screen.overlays), area, speed, screen.plots);
        return workspace.work().toDocument(viewpoint).selfContained().text();
    }

    private void attempt(Runnable command) {
        changed = true;
        calmAt = playhead().isSeeking() ? calmAt : System.nanoTime();
        try {
            command.run();
        } catch (RuntimeException | Error failure) {
            report(failure);
        }
    }

    private void report(Throwable failure) {
        if (failure instanceof InputException input) {
            news.put(
                    "problems", input.problems().stream().map(Problem::toString).toList());
        } else {
            runner.halt();
            news.put(
                    "problems",
                    List.of("A bug in sandlab paused the run. Your work is kept and can be saved. The error: "
                            + failure));
        }
    }

    private void setSpeed(double stepsPerSecond) {
        speed = stepsPerSecond;
        setPlaying(runner.isPlaying());
    }

    void setPlaying(boolean playing) {
        runner.setPace(playing, speed);
        refreshedAt = 0;
    }

    void pauseAt(int step) {
        pauseAnd(playhead -> playhead.seek(step));
    }

    private void pauseAnd(Consumer<Playhead> move) {
        setPlaying(false);
        move.accept(playhead());
    }

    void tell(String notice) {
        news.put("notice", notice);
    }

    /** Returns the hash of the first pane. */
    String hash() {
        List<Object> state =
                List.of(frame.lastPane().runToken(), frame.panes().get(0).step());
        if (!state.equals(hashed)) {
            hash = playhead().hash();
            hashed = state;
        }
        return hash;
    }

    double speed() {
        return speed;
    }

    Frame frame() {
        return frame;
    }

    Setup setup() {
        return workspace.setup();
    }

    Playhead playhead() {
        return workspace.playhead();
    }
}
