package sandlab.ui.inspector;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import sandlab.session.Session;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;

/** The Why, Rules and Text tabs on the right of the window. They are hidden until the user needs them. */
public final class Inspector extends TabPane {
    public enum Page {
        WHY,
        RULES,
        TEXT
    }

    private final BooleanProperty open = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> whyShowing;

    private final TextTab text;

    public Inspector(Session session, Look look) {
        whyShowing = showing(Page.WHY);
        var why = new WhyPanel(session, look);
        whyShowing.subscribe(session.why().explained()::set);
        session.why().follows().onChange(() -> {
            if (session.why().follows().get()) {
                show(Page.WHY);
            }
        });
        session.view().onAskForRules(() -> show(Page.RULES));
        text = new TextTab(() -> new TextPanel(session, showing(Page.TEXT), () -> show(Page.TEXT)));
        getTabs().add(Widgets.tab("Why?", "tab-why", why));
        getTabs().add(Widgets.lazyTab("Rules", "tab-rules", () -> new RulesPanel(session, look)));
        Tab textTab = Widgets.lazyTab("Text", "tab-text", () -> {
            text.build();
            return text;
        });
        textTab.textProperty().bind(text.modified().map(modified -> modified ? "Text *" : "Text"));
        getTabs().add(textTab);
        getStyleClass().add("inspector");
        // Close the Why tab: a newly opened scenario has no selected cell, and may need the space.
        session.onOpen(document -> open.set(open.get() && !whyShowing.getValue()));
        getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> Widgets.setPseudoClass(this, "wide", index.intValue() != Page.WHY.ordinal()));
    }

    public BooleanProperty open() {
        return open;
    }

    public TextTab text() {
        return text;
    }

    /** Whether the inspector is open on the Why tab. */
    public ObservableValue<Boolean> whyShowing() {
        return whyShowing;
    }

    public void show(Page page) {
        getSelectionModel().select(page.ordinal());
        open.set(true);
    }

    private ObservableValue<Boolean> showing(Page page) {
        return open.and(getSelectionModel().selectedIndexProperty().isEqualTo(page.ordinal()));
    }
}
