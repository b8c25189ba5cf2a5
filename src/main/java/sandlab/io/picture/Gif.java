package sandlab.io.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames as an animated GIF that repeats. */
final class Gif implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private boolean first = true;

    Gif(OutputStream stream) throws IOException {
        out = new MemoryCacheImageOutputStream(stream);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage frame, int hundredthsOfASecond) throws IOException {
        var root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        String.valueOf(hundredthsOfASecond))));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
            first = false;
        }
        // Starting from nothing, and not from the writer's defaults, has it build a palette for this frame.
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(frame), null);
        metadata.setFromTree(FORMAT, root);
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(frame, null, metadata), plain);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        try (out) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }
}
