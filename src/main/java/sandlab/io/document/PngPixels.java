package sandlab.io.document;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.util.OptionalInt;
import javax.imageio.metadata.IIOMetadata;
import org.w3c.dom.Element;

/** The pixels of a PNG as they are stored, whatever its form. */
public record PngPixels(BufferedImage image, OptionalInt transparentGrey) {
    public static PngPixels read(javax.imageio.ImageReader reader) throws IOException {
        return new PngPixels(reader.read(0), transparentGrey(reader.getImageMetadata(0)));
    }

    /** Java takes grey to be linear light, and would brighten it; so that is read from the samples. */
    public int argb(int x, int y) {
        ColorModel model = image.getColorModel();
        if (model.getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        int shift = model.getComponentSize(0) - Byte.SIZE;
        int grey = image.getRaster().getSample(x, y, 0) >> shift;
        int alpha = model.hasAlpha() ? image.getRaster().getSample(x, y, 1) >> shift : 0xff;
        return transparentGrey.orElse(-1) == grey ? 0 : alpha << 24 | grey * 0x010101;
    }

    /** Java widens a grey of fewer than eight bits before it looks for the transparent one, and so misses it. */
    private static OptionalInt transparentGrey(IIOMetadata metadata) {
        var chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        int bits =
                Integer.parseInt(((Element) chunks.getElementsByTagName("IHDR").item(0)).getAttribute("bitDepth"));
        return bits < Byte.SIZE && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element chunk
                ? OptionalInt.of(Integer.parseInt(chunk.getAttribute("gray")) * 0xff / ((1 << bits) - 1))
                : OptionalInt.empty();
    }
}
