package sandlab.ui.look;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;

/** Makes images of premultiplied ARGB pixels, which JavaFX and Java 2D can both use without converting them. */
public final class Images {
    private Images() {}

    /** Returns a transparent image. */
    public static BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** Returns the image's own pixels, row by row. Changing them changes the image. */
    public static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Returns a buffer through which JavaFX can show the pixels without a copy. */
    public static PixelBuffer<IntBuffer> bufferOf(int width, int height, int[] pixels) {
        return new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
    }

    /** Lays a colour, given as 0xAARRGGBB, over a rectangle that lies inside an opaque image. */
    public static void blend(BufferedImage image, Rectangle box, int argb) {
        int[] pixels = pixelsOf(image);
        int weight = (argb >>> 24) * 256 / 255;
        // Red and blue are mixed together, as there is room between them for the products.
        int redAndBlue = (argb & 0xff00ff) * weight;
        int green = (argb & 0xff00) * weight;
        int rest = 256 - weight;
        for (int y = box.y; y < box.y + box.height && box.width > 0; y++) {
            int start = y * image.getWidth() + box.x;
            if (rest == 0) {
                Arrays.fill(pixels, start, start + box.width, argb);
            } else {
                mix(pixels, start, start + box.width, rest, redAndBlue, green);
            }
        }
    }

    private static void mix(int[] pixels, int from, int until, int rest, int redAndBlue, int green) {
        for (int i = from; i < until; i++) {
            int old = pixels[i];
            pixels[i] = 0xff000000
                    | ((((old & 0xff00ff) * rest + redAndBlue) & 0xff00ff00)
                                    | (((old & 0xff00) * rest + green) & 0xff0000))
                            >>> 8;
        }
    }
}
