package sandlab.ui.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.json.Setting;
import sandlab.session.Session;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.Widgets;

/**
 * A window that runs a sweep of the open scenario, like {@code sandlab sweep}, and plots the results as they arrive.
 */
public final class SweepWindow {
    private static final double WIDTH = 920;
    private static final double HEIGHT = 580;

    private final Session session;
    private final Consumer<Supplier<ScenarioDocument>> opener;
    private final Stage stage = new Stage();
    private final SweepForm fields;
    private final Button run = Widgets.withId("sweep-run", new Button("Run"));
    private final Button cancel = Widgets.withId("sweep-cancel", new Button("Cancel"));
    private final Button report = Widgets.withId("sweep-report", new Button("Open the report"));
    private final ProgressBar progress = new ProgressBar(0);
    private final Label status = Widgets.withId("sweep-status", Widgets.wrappingLabel("", "sweep-status"));
    private final SweepChart chart = new SweepChart(this::replay);
    private Optional<SweepJob> job = Optional.empty();
    private String formSource = "";

    /** {@code opener} opens a scenario in the main window. */
    public SweepWindow(Session session, Consumer<Supplier<ScenarioDocument>> opener) {
        this.session = session;
        this.opener = opener;
        fields = new SweepForm(session::document);
        report.setDisable(true);
        run.setDefaultButton(true);
        run.setOnAction(event ->
                session.editor().withWork(work -> start(work.toDocument().reparsed())));
        cancel.setOnAction(event -> job.ifPresent(SweepJob::cancel));
        cancel.disableProperty().bind(run.disableProperty().not());
        progress.setMaxWidth(Double.MAX_VALUE);
        VBox form = Widgets.column(
                "sweep-form",
                fields,
                Widgets.row("sweep-buttons", run, cancel, Widgets.spacer(), report),
                progress,
                status);

        stage.setScene(new Scene(new BorderPane(chart, null, null, null, form), WIDTH, HEIGHT));
        // Some Linux window managers shrink a new window to its minimum size when they add its border.
        stage.setMinWidth(WIDTH);
        stage.setMinHeight(HEIGHT);
        session.onOpen(document -> forgetOtherScenario());
        stage.setOnHidden(event -> job.ifPresent(SweepJob::cancel));
    }

    public void show(Stage owner) {
        forgetOtherScenario();
        stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
        stage.getScene().getRoot().setStyle(owner.getScene().getRoot().getStyle());
        stage.getIcons().setAll(owner.getIcons());
        stage.setTitle("Sweep – sandlab");
        if (!stage.isShowing()) {
            stage.show();
            Dialogs.centre(stage, owner);
        }
        stage.toFront();
    }

    public void close() {
        stage.close();
    }

    /** A sweep that is still running keeps its form and its chart. */
    private void forgetOtherScenario() {
        if (!run.isDisabled() && !session.document().source().equals(formSource)) {
            formSource = session.document().source();
            fields.reset();
            report.setDisable(true);
            status.setText("Each run goes to its last step. Runs already in the folder are not repeated.");
            chart.clear();
            progress.setProgress(0);
        }
    }

    private void start(ScenarioDocument document) {
        if (run.isDisabled()) {
            return;
        }
        var next = new SweepJob(document, fields.request(), state -> show(state));
        job = Optional.of(next);
        run.setDisable(true);
        next.start();
    }

    private void show(SweepJob.State state) {
        state.plan().ifPresent(plan -> {
            chart.show(plan, state.outcomes(), state.groups());
            progress.setProgress((double) state.outcomes().size() / plan.size());
        });
        status.setText(state.message());
        run.setDisable(!state.ended());
        report.setDisable(state.report().isEmpty());
        state.report().ifPresent(page -> report.setOnAction(event -> Browser.open(page)));
    }

    private void replay(Plan plan, RunOutcome outcome) {
        int lastStep = outcome.record().orElseThrow().step();
        opener.accept(() -> {
            // This runs only after the user has agreed to leave the current run, so that run is not affected.
            Platform.runLater(() -> session.playback().playUntil(lastStep));
            ScenarioDocument document =
                    plan.documentOf(outcome.run()).with(List.of(new Setting("sweep", "view.step", Setting.UNSET)));
            // Parse the text again, because the document no longer matches the file that it came from.
            return ScenarioDocument.parse(document.source(), document.text());
        });
        session.notice().set("Replaying " + outcome.run());
    }
}
