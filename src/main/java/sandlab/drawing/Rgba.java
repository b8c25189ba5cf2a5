package sandlab.drawing;

import sandlab.material.Material;

/** A colour with its opacity, as 0xAARRGGBB. */
public record Rgba(int argb) {
    public static final Rgba BLACK = of(0x000000);
    public static final Rgba WHITE = of(0xffffff);

    private static final double DARKER = 0.7;

    /** Returns the opaque colour 0xRRGGBB. */
    public static Rgba of(int rgb) {
        return new Rgba(0xff000000 | rgb);
    }

    public static Rgba of(Material material) {
        return of(material.color());
    }

    /** Returns this colour with another opacity, from 0 to 1. */
    public Rgba faded(double opacity) {
        return new Rgba((int) Math.round(opacity * 255) << 24 | (argb & 0xffffff));
    }

    public double opacity() {
        return (argb >>> 24) / 255.0;
    }

    /** Returns a mixture that holds a {@code share} of another colour, from 0 to 1. The opacity stays. */
    public Rgba mixedWith(Rgba other, double share) {
        int mixed = argb & 0xff000000;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round((argb >> shift & 0xff) * (1 - share) + (other.argb >> shift & 0xff) * share)
                    << shift;
        }
        return new Rgba(mixed);
    }

    Rgba darker() {
        return mixedWith(BLACK, 1 - DARKER);
    }

    /** Returns this colour as a pixel of a {@link Bitmap}. */
    int premultiplied() {
        return mixedWith(BLACK, 1 - opacity()).argb;
    }
}
