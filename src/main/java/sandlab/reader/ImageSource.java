package sandlab.reader;

import java.util.function.BiConsumer;
import sandlab.json.Value;

/** Gives the reader the images that a scenario names, so that the reader needs no file system and no image decoder. */
@FunctionalInterface
public interface ImageSource {
    interface Image {
        int width();

        int height();

        /** The colour of a pixel, as 0xAARRGGBB. */
        int argb(int x, int y);
    }

    /**
     * Decodes an image, or throws {@link Value#error} with the reason why it cannot.
     *
     * @param checkSize is called with the width and height before the pixels are decoded. It throws if they are too large
     */
    Image decode(Value name, BiConsumer<Integer, Integer> checkSize);
}
