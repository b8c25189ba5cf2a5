package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import sandlab.document.Bookmark;
import sandlab.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Problem;
import sandlab.workspace.Delivery;
import sandlab.workspace.Driver;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.Setup;
import sandlab.workspace.SimulationLoop;
import sandlab.workspace.SimulationThread;
import sandlab.workspace.Workspace;

/**
 * The state that all views share. The window and the web player each have one session, show it, and pass the user's
 * input on to it. It sends commands to the simulation, and gets frames back. Use it on one thread only.
 */
public final class Session implements AutoCloseable {
    /** The time between refreshes. Charts are expensive to redraw, and numbers that change faster cannot be read. */
    private static final long REFRESH_NANOS = 100_000_000;

    final SimulationLoop loop;
    final Driver driver;
    final Executor ownThread;

    private final AtomicLong commandsSent = new AtomicLong();
    private final FrameRateMeter meter = new FrameRateMeter();
    private final Highlighting highlighting = new Highlighting();
    private final Variable<List<String>> problems = new Variable<>(List.of());
    private final Variable<String> notice = new Variable<>("");
    private final List<Runnable> frameListeners = new ArrayList<>();
    private final List<Consumer<Frame>> refreshListeners = new ArrayList<>();
    private final List<Consumer<ScenarioDocument>> openListeners = new ArrayList<>();
    private final Observed<Setup> setup;
    private final Playback playback;
    private final ScenarioEditor editor;
    private final SharedView view;
    private final Selection why;
    private final Toolbox toolbox;
    private final Lesson lesson;
    private final Course course;
    private final StopNavigator stops;
    private final Pointer pointer;
    private final Keyboard keyboard;
    private Delivery delivery;
    private List<String> warningsShown = List.of();
    private long refreshedAt;
    private boolean refreshWanted;

    /** Creates a session whose simulation has a thread of its own. {@code ownThread} runs tasks on the session's thread. */
    public Session(Setup first, Executor ownThread) {
        this(new SimulationLoop(first), SimulationThread::new, ownThread);
    }

    Session(SimulationLoop loop, Function<SimulationLoop, Driver> driverOf, Executor ownThread) {
        this.loop = loop;
        this.ownThread = ownThread;
        driver = driverOf.apply(loop);
        delivery = new Delivery(
                loop.workspace().frame(Optional.empty(), false), 0, false, Optional.empty(), Optional.empty());
        setup = new Observed<>(delivery.frame().setup());
        playback = new Playback(this);
        editor = new ScenarioEditor(this);
        view = new SharedView(this);
        why = new Selection(this);
        toolbox = new Toolbox(this);
        lesson = new Lesson(this);
        course = new Course(this);
        stops = new StopNavigator(this);
        pointer = new Pointer(this);
        keyboard = new Keyboard(this);
        loop.listen(
                () -> ownThread.execute(() -> meter.time(this::takeFrame)),
                failure -> ownThread.execute(() -> report(failure)));
        driver.start();
    }

    /** Returns the frame on screen. Do not keep the frame, because its cells are reused for a later frame. */
    public Frame frame() {
        return delivery.frame();
    }

    /** Whether the frame on screen shows the effect of every command so far. A seek may still be under way. */
    public boolean isSettled() {
        return delivery.commandsDone() == commandsSent.get();
    }

    public void onFrame(Runnable listener) {
        frameListeners.add(listener);
    }

    /** Calls the listener now, about ten times a second while playing, and for every frame while paused. */
    public void onRefresh(Consumer<Frame> listener) {
        refreshListeners.add(listener);
        listener.accept(frame());
    }

    /** Calls the listener now and whenever a scenario is opened, but not when the open scenario is revised. */
    public void onOpen(Consumer<ScenarioDocument> listener) {
        openListeners.add(listener);
        listener.accept(setup.get().opened());
    }

    public Playback playback() {
        return playback;
    }

    public ScenarioEditor editor() {
        return editor;
    }

    public SharedView view() {
        return view;
    }

    public Selection why() {
        return why;
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    public Lesson lesson() {
        return lesson;
    }

    public Course course() {
        return course;
    }

    public StopNavigator stops() {
        return stops;
    }

    public Pointer pointer() {
        return pointer;
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    public Highlighting highlighting() {
        return highlighting;
    }

    public FrameRateMeter meter() {
        return meter;
    }

    public Observed<Setup> setup() {
        return setup;
    }

    public Scenario scenario() {
        return setup.get().scenario();
    }

    public ScenarioDocument document() {
        return setup.get().document();
    }

    public List<Bookmark> bookmarks() {
        return setup.get().bookmarks();
    }

    /** Returns the goals and the verdict of the document's task, if it has one. */
    public Optional<HomeworkReport> homework() {
        return HomeworkReport.of(delivery);
    }

    /** The errors from the last command, with one entry for each problem. */
    public Variable<List<String>> problems() {
        return problems;
    }

    /** A short message that is shown for a while. */
    public Variable<String> notice() {
        return notice;
    }

    /** Reads and opens a scenario on the simulation thread. If it is invalid, the running world is not affected. */
    public void open(Supplier<ScenarioDocument> reader) {
        openSetup(old -> old.followedBy(reader.get()));
    }

    /** Opens the setup that a function makes from the current one, on the simulation thread. */
    public void openSetup(UnaryOperator<Setup> next) {
        submit(workspace -> {
            loop.open(next.apply(workspace.setup()));
            ownThread.execute(this::clearProblems);
        });
    }

    public void clearProblems() {
        problems.set(List.of());
    }

    /** Shows a failure to the user. A failure that is not the fault of the input also pauses the run. */
    public void report(Throwable failure) {
        if (!(failure instanceof InputException) && playback.playing().get()) {
            playback.setPlaying(false);
        }
        Throwable cause = failure instanceof OutOfMemoryError ? InputException.outOfMemory() : failure;
        if (cause instanceof InputException input) {
            problems.announce(input.problems().stream().map(Problem::toString).toList());
        } else {
            problems.announce(List.of(
                    "A bug in sandlab paused the run. Your work is kept and can be saved. The error: " + failure));
            Logger.getLogger("sandlab").log(Level.SEVERE, "an internal error paused the run", failure);
        }
    }

    /** Waits for the queued commands to finish, because the program may exit right afterwards. */
    @Override
    public void close() {
        driver.close();
    }

    /** Sends a command to the simulation thread. A frame follows it. */
    void submit(Consumer<Workspace> command) {
        commandsSent.incrementAndGet();
        driver.submit(() -> command.accept(loop.workspace()));
    }

    /** Refreshes the views soon. Never at once, because some views may not know of the latest setup yet. */
    void requestRefresh() {
        if (!refreshWanted) {
            refreshWanted = true;
            ownThread.execute(this::refreshIfWanted);
        }
    }

    private void takeFrame() {
        loop.exchange().swap(frame()).ifPresent(this::show);
    }

    private void show(Delivery next) {
        Frame old = frame();
        Frame now = next.frame();
        boolean opened = !now.setup().opened().equals(old.setup().opened());
        boolean newSetup = !now.setup().equals(old.setup());
        if (newSetup) {
            // Every cell that a view may look up must exist in the new panes, so this comes first.
            highlighting.chunk.set(Optional.empty());
            pointer.leave();
            why.keepIf(cell -> !opened && now.contains(cell));
        }
        delivery = next;
        if (isSettled()) {
            playback.follow(next.playing());
        }
        setup.change(now.setup());
        if (opened) {
            List.copyOf(openListeners)
                    .forEach(listener -> listener.accept(now.setup().opened()));
        }
        showNewWarnings(now);
        meter.frameShown(now.step());
        frameListeners.forEach(Runnable::run);
        refreshWanted |= newSetup
                || !now.lastPane().runToken().equals(old.lastPane().runToken())
                || !playback.playing().get()
                || System.nanoTime() - refreshedAt >= REFRESH_NANOS;
        refreshIfWanted();
    }

    private void showNewWarnings(Frame frame) {
        List<String> latest =
                frame.panes().stream().map(PaneFrame::latestWarning).toList();
        latest.stream()
                .filter(warning -> !warning.isEmpty() && !warningsShown.contains(warning))
                .forEach(notice::set);
        warningsShown = latest;
    }

    private void refreshIfWanted() {
        if (refreshWanted) {
            refreshWanted = false;
            refreshedAt = System.nanoTime();
            List.copyOf(refreshListeners).forEach(listener -> listener.accept(frame()));
        }
    }
}
