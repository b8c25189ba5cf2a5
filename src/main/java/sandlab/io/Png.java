package sandlab.io;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import sandlab.grid.CellStore;
import sandlab.material.Materials;
import sandlab.render.Palette;

/** Writes a world as a picture, a pixel for each cell. */
public final class Png {
    private Png() {}

    public static void write(CellStore cells, Materials materials, OutputStream out) throws IOException {
        var image = new BufferedImage(cells.width(), cells.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        new Palette(materials).render(cells, cells.bounds(), 1, pixels);
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", out);
    }
}
