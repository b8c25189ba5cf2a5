package sandlab.io;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import sandlab.render.Picture;

/** Writes pictures as PNG. */
public final class Png {
    private Png() {}

    public static void write(Picture picture, OutputStream out) throws IOException {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", out);
    }
}
