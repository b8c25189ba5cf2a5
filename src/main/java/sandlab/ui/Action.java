package sandlab.ui;

import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.ui.look.Widgets;

/** A user command, declared once for its menu item, its button and its keyboard shortcut. */
record Action(String id, String title, Ikon icon, KeyCombination key, Runnable handler) {
    MenuItem menuItem() {
        var item = new MenuItem(title, new FontIcon(icon));
        item.setId("menu-" + id);
        item.setAccelerator(key);
        item.setOnAction(event -> handler.run());
        return item;
    }

    Button button() {
        return Widgets.iconButton(id, icon, title + " (" + key.getDisplayText() + ")", handler);
    }
}
