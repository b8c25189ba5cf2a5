package sandlab.ui.files;

import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Dimension2D;
import javafx.stage.Window;
import sandlab.drawing.WorldStyle;
import sandlab.picture.Gif;
import sandlab.picture.PlotFile;
import sandlab.picture.Png;
import sandlab.scenario.Overlay;
import sandlab.session.Patterns;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.ui.look.Look;
import sandlab.ui.world.PaneSheet;
import sandlab.ui.world.Panes;
import sandlab.web.page.WebPage;
import sandlab.workspace.Frame;

/** Exports the panes as pictures and animations, and the plots as pictures and tables. */
public final class Exporter {
    /** In a picture of this height, lines have their usual width. */
    private static final double USUAL_HEIGHT = 600;

    private final Window owner;
    private final Session session;
    private final FileDialogs dialogs;
    private final Jobs jobs;
    private final Panes panes;
    private final Look look;

    public Exporter(Window owner, Session session, FileDialogs dialogs, Jobs jobs, Panes panes, Look look) {
        this.owner = owner;
        this.session = session;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.panes = panes;
        this.look = look;
    }

    /** Pauses the run, and exports the step that is on screen. It shows all panes, or the one that was clicked last. */
    public void exportPicture(boolean allPanes) {
        session.playback().pauseWhereShown(session.frame());
        int step = session.frame().step();
        ask("Export a picture", allPanes, step, step, false, (sheet, choices) -> {
            BufferedImage picture = sheet.draw(session.frame());
            dialogs.askToSave(
                            "Export a picture",
                            session.document().fileName() + "-step-"
                                    + session.frame().step(),
                            "png")
                    .ifPresent(path ->
                            jobs.write(path, (file, progress) -> file.write(out -> Png.write(picture, out))));
        });
    }

    /** Offers the steps up to the current one. At the first step, it offers the whole scenario. */
    public void exportAnimation(boolean allPanes) {
        Frame frame = session.frame();
        int first = frame.timeline().first();
        int last = frame.step() > first
                ? frame.step()
                : Math.max(first, session.scenario().steps());
        ask(
                "Export an animation",
                allPanes,
                first,
                last,
                true,
                (sheet, choices) -> dialogs.askToSave(
                                "Export an animation", session.document().fileName(), "gif")
                        .ifPresent(path -> session.editor()
                                .withExportRuns(replay -> jobs.write(path, (file, progress) -> {
                                    IntConsumer beforeStep = step ->
                                            progress.accept((double) (step - first) / (choices.lastStep() - first));
                                    try (replay) {
                                        replay.measureMotion(Overlay.anyShowsMotion(sheet.overlays()));
                                        file.write(out -> Gif.writeSteps(
                                                choices.firstStep(),
                                                choices.lastStep(),
                                                Optional.empty(),
                                                step -> sheet.draw(replay.frameAt(step, beforeStep)),
                                                out));
                                    }
                                }))));
    }

    /** Exports the scenario with the user's edits and the view on screen. The page opens as a saved file would. */
    public void exportPage() {
        try {
            WebPage.checkBuilt();
        } catch (InputException e) {
            session.report(e);
            return;
        }
        dialogs.askToSave("Export a web page", session.document().fileName(), "html")
                .ifPresent(path -> session.editor()
                        .withStoredWork(work -> jobs.write(path, (file, progress) -> {
                            String page = WebPage.of(work);
                            file.write(out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
                        })));
    }

    /** Pauses the run, and exports the cells that are on screen. */
    public void exportPattern() {
        session.playback().pauseWhereShown(session.frame());
        try {
            String pattern = Patterns.asRle(session);
            dialogs.askToSave(
                            "Export a pattern",
                            session.document().fileName() + "-step-"
                                    + session.frame().step(),
                            "rle")
                    .ifPresent(path -> jobs.write(path, (file, progress) -> file.writeLine(pattern)));
        } catch (InputException e) {
            session.report(e);
        }
    }

    public void exportPlot(PlotFile plot, PlotFile.Format format) {
        if (plot.isEmpty()) {
            session.notice().set("That plot has no data yet");
            return;
        }
        String name = session.document().fileName() + "-"
                + plot.title().toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
        dialogs.askToSave("Export a plot", name, EnumNames.of(format))
                .ifPresent(path -> jobs.write(path, (file, progress) -> file.write(out -> plot.write(format, out))));
    }

    private void ask(
            String title,
            boolean allPanes,
            int first,
            int last,
            boolean animated,
            BiConsumer<PaneSheet, ExportDialog.Choices> export) {
        Dimension2D size = allPanes ? panes.gridPixels() : panes.worldPixels();
        var start = new ExportDialog.Choices(
                (int) size.getWidth(), (int) size.getHeight(), look.backdrop(), true, first, last);
        new ExportDialog(start, animated).show(owner, title, choices -> {
            List<Integer> shown = allPanes
                    ? IntStream.range(0, session.frame().panes().size()).boxed().toList()
                    : List.of(session.pointer().pane());
            var style = new WorldStyle(
                    choices.backdrop(),
                    look.safeColors().get(),
                    session.view().overlays().get(),
                    session.view().show().get(),
                    Math.max(1, choices.height() / USUAL_HEIGHT));
            export.accept(
                    new PaneSheet(
                            shown,
                            session.view().areaOrWorld(),
                            style,
                            choices.width(),
                            choices.height(),
                            choices.withText()),
                    choices);
        });
    }
}
