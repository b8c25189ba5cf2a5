package sandlab.drawing;

/** An image that a {@link Surface} has made, and can draw. */
public interface Bitmap {
    int width();

    int height();

    /**
     * Returns the pixels, row by row, as 0xAARRGGBB. Red, green and blue are premultiplied, which means that they have been
     * multiplied by the opacity. Changing the array changes the image.
     */
    int[] pixels();
}
