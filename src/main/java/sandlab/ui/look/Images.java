package sandlab.ui.look;

import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Makes images from arrays of premultiplied ARGB pixels, a format that JavaFX does not have to convert. */
public final class Images {
    private Images() {}

    public static WritableImage of(int width, int height, int[] pixels) {
        var image = new WritableImage(width, height);
        overwrite(image, pixels);
        return image;
    }

    public static void overwrite(WritableImage image, int[] pixels) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
    }
}
