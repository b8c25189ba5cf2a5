package sandlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import sandlab.io.OutputFile;
import sandlab.io.document.View;
import sandlab.io.picture.PlotFile;
import sandlab.io.picture.Png;
import sandlab.io.picture.RunAnimation;
import sandlab.session.Frame;
import sandlab.session.Setup;
import sandlab.text.EnumNames;
import sandlab.ui.session.Session;
import sandlab.ui.session.WorkSaver;

/** Exports what the window shows as pictures and tables. Files are written on a background thread. */
public final class Exporter {
    private static final ExecutorService WRITER = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("sandlab-export")
            .daemon(true)
            .build());

    private final Session session;
    private final FileDialogs dialogs;

    public Exporter(Session session, FileDialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    /** Exports a node as a PNG image, exactly as it is on screen, including overlays. */
    public void exportPicture(Node node) {
        Image image = node.snapshot(null, null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        String name = FileSaver.fileName(session) + "-step-" + session.frame().step();
        dialogs.askToSave("Export a picture", name, "png")
                .ifPresent(file -> write(file, out -> Png.write(width, height, pixels, out)));
    }

    /** Exports a GIF of the run up to the current step. At the first step, it exports the whole scenario. */
    public void exportAnimation(IntPredicate panes) {
        Frame frame = session.frame();
        Setup setup = frame.setup();
        boolean started = frame.step() > frame.timeline().first();
        int lastStep = started ? frame.step() : setup.scenario().steps();
        View now = setup.document().view().from(session.viewpoint().get());
        session.editor().withScenarios(scenarios -> {
            int count = Math.min(scenarios.size(), setup.panes().size());
            List<RunAnimation.AnimationPane> shots = IntStream.range(0, count)
                    .filter(panes)
                    .mapToObj(pane -> new RunAnimation.AnimationPane(
                            setup.hasSeveralPanes() ? setup.title(pane) : "", scenarios.get(pane)))
                    .toList();
            dialogs.askToSave("Export an animation", FileSaver.fileName(session), "gif")
                    .ifPresent(file -> write(file, RunAnimation.of(shots, lastStep, now, Set.of())::write));
        });
    }

    public void exportPlot(PlotFile plot, PlotFile.Format format) {
        if (plot.isEmpty()) {
            session.notice().set("That plot has no data yet");
            return;
        }
        String name = FileSaver.fileName(session) + "-"
                + plot.title().toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
        dialogs.askToSave("Export a plot", name, EnumNames.of(format))
                .ifPresent(file -> write(file, out -> plot.write(format, out)));
    }

    /** Waits until all exports have been written, so that closing the window does not lose a file. */
    public static void awaitAll() {
        CompletableFuture.runAsync(() -> {}, WRITER).join();
    }

    private void write(Path path, OutputFile.WriteAction writing) {
        session.notice().set("Writing " + path.getFileName() + "…");
        Setup setup = session.setup().get();
        WRITER.execute(() -> {
            try {
                WorkSaver.inputsOf(setup).check(path);
                OutputFile.save(path, file -> file.write(writing));
                Platform.runLater(() -> session.notice().set("Wrote " + path.getFileName()));
            } catch (RuntimeException | Error failure) {
                Platform.runLater(() -> {
                    session.notice().set("");
                    session.report(failure);
                });
            }
        });
    }
}
