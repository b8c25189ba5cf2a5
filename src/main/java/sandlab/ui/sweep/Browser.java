package sandlab.ui.sweep;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;

/** Shows a file in the user's web browser. JavaFX offers that only to an {@link Application}, so this class is one. */
final class Browser extends Application {
    static void open(Path page) {
        new Browser()
                .getHostServices()
                .showDocument(page.toAbsolutePath().toUri().toString());
    }

    @Override
    public void start(Stage stage) {
        throw new UnsupportedOperationException("this application is never launched");
    }
}
