package sandlab.ui.rules;

import javafx.scene.layout.VBox;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** Shows the scenario's stages, and keeps itself up to date. It has no heading and no scroll bar of its own. */
public final class StagesEditor extends VBox {
    public StagesEditor(Session session) {
        setId("stages");
        session.setup()
                .subscribe(setup -> getChildren()
                        .setAll(setup.scenario().automaton().stages().stream()
                                .map(stage -> Widgets.label(stage.name()))
                                .toList()));
    }
}
