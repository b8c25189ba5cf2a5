package sandlab.ui.look;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;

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

    /** Returns a colour as one premultiplied pixel. */
    public static int pixelOf(Color color, double opacity) {
        return (int) Math.round(opacity * 255) << 24
                | (Colors.argb(Color.BLACK.interpolate(color, opacity)) & 0xffffff);
    }
}
