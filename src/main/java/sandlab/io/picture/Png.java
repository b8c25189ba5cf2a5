package sandlab.io.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import sandlab.render.Picture;

/** Writes pictures as PNG files. */
public final class Png {
    private Png() {}

    public static void write(Picture picture, OutputStream out) throws IOException {
        write(picture.width(), picture.height(), picture.pixels(), out);
    }

    /** Writes pixels given row by row as 0xAARRGGBB. The alpha is ignored. */
    public static void write(int width, int height, int[] pixels, OutputStream out) throws IOException {
        write(imageOf(width, height, pixels), out);
    }

    public static void write(BufferedImage image, OutputStream out) throws IOException {
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", out);
    }

    static BufferedImage imageOf(int width, int height, int[] pixels) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }
}
