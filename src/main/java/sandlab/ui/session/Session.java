package sandlab.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import sandlab.io.InputException;
import sandlab.io.Problem;
import sandlab.io.ScenarioDocument;

/** The state that the views share, and all that they can ask of the simulation. It belongs to the interface thread. */
public final class Session implements AutoCloseable {
    /** Charts are dear to redraw, and figures that change any faster cannot be read. */
    private static final long READOUT_NANOS = 100_000_000;

    private final Executor interfaceThread;
    private final FrameExchange exchange = new FrameExchange();
    private final Runner runner;
    private final Meter meter = new Meter();

    private final ReadOnlyObjectWrapper<Setup> setup;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty stepsPerSecond = new SimpleDoubleProperty(60);
    private final ObjectProperty<Optional<Spot>> selection = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Spot>> pointer = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableList<String> problems = FXCollections.observableArrayList();
    private final List<Runnable> frameListeners = new ArrayList<>();
    private final List<Consumer<Frame>> readouts = new ArrayList<>();

    private Frame frame;
    private long readOutAt;

    public Session(Setup first, Executor interfaceThread) {
        this.interfaceThread = interfaceThread;
        PaneRuns runs = PaneRuns.start(first);
        frame = runs.frame(Optional.empty());
        setup = new ReadOnlyObjectWrapper<>(first);
        runner = new Runner(
                runs,
                exchange,
                () -> interfaceThread.execute(() -> meter.time(this::takeFrame)),
                failure -> interfaceThread.execute(() -> report(failure)));
        playing.addListener((property, was, is) -> setPace());
        stepsPerSecond.addListener((property, was, is) -> setPace());
        selection.addListener((property, was, is) -> readOut());
        runner.start();
    }

    /** The frame on screen. Ask again each time instead of keeping it. */
    public Frame frame() {
        return frame;
    }

    public void onFrame(Runnable listener) {
        frameListeners.add(listener);
    }

    /** Calls the listener now, about ten times a second while playing, and for every frame while paused. */
    public void onReadout(Consumer<Frame> listener) {
        readouts.add(listener);
        listener.accept(frame);
    }

    public ReadOnlyObjectProperty<Setup> setup() {
        return setup.getReadOnlyProperty();
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Infinite for as fast as possible. */
    public DoubleProperty stepsPerSecond() {
        return stepsPerSecond;
    }

    /** Where the user last clicked: the chunk whose history is plotted. */
    public ObjectProperty<Optional<Spot>> selection() {
        return selection;
    }

    /** The cell under the mouse. */
    public ObjectProperty<Optional<Spot>> pointer() {
        return pointer;
    }

    /** What went wrong with the last request, a line for each problem. */
    public ObservableList<String> problems() {
        return problems;
    }

    public Meter meter() {
        return meter;
    }

    public void step() {
        playing.set(false);
        runner.step();
    }

    public void reset() {
        runner.replayTo(0);
    }

    public void pauseAt(int step) {
        playing.set(false);
        runner.replayTo(step);
    }

    public void change(UnaryOperator<Setup> change) {
        runner.change(change, () -> interfaceThread.execute(problems::clear));
    }

    /** Reads and opens a scenario, off the interface thread. A bad one leaves the running world alone. */
    public void open(Supplier<ScenarioDocument> reader) {
        change(current -> current.withDocument(reader.get()));
    }

    /** Hands over the hash of the first pane and the step that it is for. */
    public void withHash(ObjIntConsumer<String> action) {
        runner.withHash((hash, step) -> interfaceThread.execute(() -> action.accept(hash, step)));
    }

    @Override
    public void close() {
        runner.close();
    }

    private void setPace() {
        meter.restart(frame.step());
        runner.setPace(playing.get(), stepsPerSecond.get());
    }

    private void takeFrame() {
        exchange.swap(frame).ifPresent(fresh -> {
            boolean newRun =
                    !fresh.lastPane().runToken().equals(frame.lastPane().runToken());
            boolean newScenario = !fresh.setup().document().equals(frame.setup().document());
            boolean slow = !playing.get() || System.nanoTime() - readOutAt >= READOUT_NANOS;
            frame = fresh;
            if (newScenario || !fresh.setup().panes().equals(setup.get().panes())) {
                pointer.set(Optional.empty());
                selection.set(selection
                        .get()
                        .filter(spot ->
                                !newScenario && spot.pane() < fresh.panes().size()));
            }
            setup.set(fresh.setup());
            meter.frameShown(fresh.step());
            frameListeners.forEach(Runnable::run);
            if (newRun || slow) {
                readOut();
            }
        });
    }

    private void readOut() {
        readOutAt = System.nanoTime();
        readouts.forEach(listener -> listener.accept(frame));
    }

    private void report(Throwable failure) {
        if (!(failure instanceof InputException)) {
            playing.set(false);
        }
        Throwable cause = failure instanceof OutOfMemoryError ? InputException.outOfMemory() : failure;
        if (cause instanceof InputException input) {
            problems.setAll(input.problems().stream().map(Problem::toString).toList());
        } else {
            problems.setAll("The run was paused by a fault in sandlab: " + failure);
            System.getLogger("sandlab").log(System.Logger.Level.ERROR, "the simulation failed", failure);
        }
    }
}
