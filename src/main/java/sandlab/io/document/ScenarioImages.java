package sandlab.io.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.reader.ImageSource;
import sandlab.text.InputException;

/**
 * Loads the images of one scenario, and reads each file only once. Saving embeds only the bytes that were decoded, so
 * it opens no image file, and cannot be tricked into copying a file that is not an image. Thread-safe.
 */
final class ScenarioImages implements ImageSource {
    /** Matches the JSON paths at which a scenario, or one of its panes, names an image. */
    private static final Pattern IMAGE_PATH =
            Pattern.compile("(view\\.panes\\.\\d+\\.set\\.)?(events\\W+\\d+\\W+)?paint\\W+\\d+\\W+image");

    private final String scenarioPath;
    private final Map<String, byte[]> decoded = new ConcurrentHashMap<>();

    ScenarioImages(String scenarioPath) {
        this.scenarioPath = scenarioPath;
    }

    @Override
    public Image decode(Value value, BiConsumer<Integer, Integer> checkSize) {
        String name = value.text();
        byte[] bytes;
        try {
            bytes = Objects.requireNonNullElseGet(decoded.get(name), new ImageFile(name, scenarioPath)::bytes);
        } catch (InputException e) {
            throw value.error(String.valueOf(e.getMessage()));
        }
        try {
            Image image = PngPixels.decode(bytes, checkSize);
            if (!name.startsWith(ImageFile.DATA_URL_PREFIX)) {
                decoded.put(name, bytes);
            }
            return image;
        } catch (IOException e) {
            if (e.getCause() instanceof OutOfMemoryError tooLarge) {
                throw tooLarge;
            }
            throw value.error("this file is not a PNG image, or is damaged; save it again as PNG");
        }
    }

    /** Returns the image files that have been read so far. */
    Stream<Path> files() {
        return decoded.keySet().stream().map(name -> new ImageFile(name, scenarioPath).path());
    }

    static boolean mayBeNamedIn(Json scenario) {
        return scenario.source().contains("image\"");
    }

    /** Returns overrides that replace the name of each decoded image with the image's data. */
    List<Setting> embeddingOverrides(Json scenario) {
        List<Setting> settings = new ArrayList<>();
        scenario.forEachValue("", (path, value) -> {
            byte[] bytes = value instanceof Json.Scalar name ? decoded.get(name.text()) : null;
            if (bytes != null && IMAGE_PATH.matcher(path).matches()) {
                String dataUrl = ImageFile.DATA_URL_PREFIX + Base64.getEncoder().encodeToString(bytes);
                settings.add(new Setting(value.location().toString(), path, dataUrl));
            }
        });
        return settings;
    }
}
