package sandlab.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import sandlab.io.Version;
import sandlab.ui.look.Widgets;

/** Lists the keys and what the mouse does. */
final class HelpDialog {
    private HelpDialog() {}

    static void show(Window owner, List<Action> actions) {
        var grid = new GridPane();
        grid.getStyleClass().add("help");
        actions.forEach(action -> addLine(grid, action.key().getDisplayText(), action.title()));
        addLine(grid, "Wheel", "Zoom at the pointer");
        addLine(grid, "Drag", "Pan");
        addLine(grid, "Click", "Plot that chunk's history");
        addLine(grid, "Drop a file", "Open it");
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.setTitle("sandlab " + Version.number());
        dialog.getDialogPane().setContent(grid);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    private static void addLine(GridPane grid, String input, String effect) {
        grid.addRow(grid.getRowCount(), Widgets.label(input, Styles.TEXT_BOLD), new Label(effect));
    }
}
