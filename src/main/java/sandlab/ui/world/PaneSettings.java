package sandlab.ui.world;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.GridPane;
import javafx.util.converter.IntegerStringConverter;
import org.controlsfx.control.PopOver;
import sandlab.engine.EngineSettings;
import sandlab.ui.session.Session;

/** The form in which one pane's settings are changed. Each takes effect at once. */
final class PaneSettings extends GridPane {
    private final Session session;
    private final int index;

    private PaneSettings(Session session, int index) {
        this.session = session;
        this.index = index;
        getStyleClass().add("pane-settings");
        EngineSettings engine =
                session.setup().get().panes().get(index).scenario().engine();
        addNumber("Threads", "engine.threads", 1, EngineSettings.MAX_THREADS, engine.threads());
        addNumber(
                "Chunk size",
                "engine.chunkSize",
                EngineSettings.MIN_CHUNK_SIZE,
                EngineSettings.MAX_CHUNK_SIZE,
                engine.chunkSize());
        addSwitch("Wake neighbouring chunks", "engine.wakeNeighbours", engine.wakeNeighbours());
    }

    static void showAt(Node anchor, Session session, int index) {
        var popOver = new PopOver(new PaneSettings(session, index));
        popOver.setDetachable(false);
        // An animated one throws if the program ends while it is open.
        popOver.setAnimated(false);
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        popOver.getRoot().getStylesheets().addAll(anchor.getScene().getStylesheets());
        popOver.show(anchor);
    }

    private void addNumber(String title, String path, int least, int most, int value) {
        var spinner = new Spinner<Integer>(least, most, value);
        spinner.setEditable(true);
        // Anything but a number keeps the old value; the spinner itself holds numbers to the range.
        spinner.getValueFactory().setConverter(new IntegerStringConverter() {
            @Override
            public Integer fromString(String text) {
                return text.strip().matches("\\d{1,6}") ? super.fromString(text) : spinner.getValue();
            }
        });
        add(title, path, spinner, spinner.valueProperty());
    }

    private void addSwitch(String title, String path, boolean value) {
        var toggle = new CheckBox();
        toggle.setSelected(value);
        add(title, path, toggle, toggle.selectedProperty());
    }

    private void add(String title, String path, Node control, ObservableValue<?> value) {
        control.setId(path.replace('.', '-'));
        // The spinner reports a number beyond its range before it corrects it, so the value is read afterwards.
        value.addListener((property, was, is) -> Platform.runLater(() -> {
            String text = String.valueOf(value.getValue());
            session.change(setup -> setup.withValue(index, path, text));
        }));
        var label = new Label(title);
        label.setLabelFor(control);
        addRow(getRowCount(), label, control);
    }
}
