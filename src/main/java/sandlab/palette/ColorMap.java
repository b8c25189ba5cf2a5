package sandlab.palette;

import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.Vec;
import sandlab.material.CellValue;
import sandlab.math.PortableMath;

/**
 * Turns a share from 0 to 1 into a colour. Equal steps in the share look like equal steps in the colour, so the map shows no
 * edge that is not in the numbers. Each map is a path through Oklab, a colour space in which distance is what the eye sees.
 */
public final class ColorMap {
    private static final int SIZE = 256;

    /** A colour in Oklab: its lightness from 0 to 1, its place from green to red, and its place from blue to yellow. */
    private record Lab(double lightness, double a, double b) {
        static Lab of(double lightness, double chroma, double hueDegrees) {
            double hue = hueDegrees * Math.PI / 180;
            return new Lab(lightness, chroma * PortableMath.cos(hue), chroma * PortableMath.sin(hue));
        }

        double distanceTo(Lab other) {
            return new Vec(lightness - other.lightness, new Vec(a - other.a, b - other.b).length()).length();
        }

        Lab towards(Lab other, double share) {
            return new Lab(
                    lightness + share * (other.lightness - lightness),
                    a + share * (other.a - a),
                    b + share * (other.b - b));
        }

        /** The factors are those of Björn Ottosson, who defined Oklab. */
        int toArgb() {
            double l = PortableMath.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
            double m = PortableMath.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
            double s = PortableMath.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
            return 0xff000000
                    | toByte(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s) << 16
                    | toByte(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s) << 8
                    | toByte(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
        }

        private static int toByte(double light) {
            double encoded = light <= 0.0031308 ? 12.92 * light : 1.055 * PortableMath.pow(light, 1 / 2.4) - 0.055;
            return (int) Math.max(0, Math.min(255, 255 * encoded + 0.5));
        }
    }

    private static final List<ColorMap> ALL =
            Stream.of(CellValue.Colors.values()).map(ColorMap::new).toList();

    private final int[] colors = new int[SIZE];

    private ColorMap(CellValue.Colors name) {
        List<Lab> path = pathOf(name);
        double[] distances = new double[path.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1] + path.get(i - 1).distanceTo(path.get(i));
        }
        for (int i = 0, leg = 0; i < SIZE; i++) {
            double wanted = distances[distances.length - 1] * i / (SIZE - 1);
            leg += leg + 2 < distances.length && wanted > distances[leg + 1] ? 1 : 0;
            double share = (wanted - distances[leg]) / (distances[leg + 1] - distances[leg]);
            colors[i] = path.get(leg).towards(path.get(leg + 1), share).toArgb();
        }
    }

    public static ColorMap of(CellValue.Colors name) {
        return ALL.get(name.ordinal());
    }

    /** Returns a colour as 0xAARRGGBB. A share below 0 or above 1 gets the colour of that end. */
    public int at(float share) {
        return colors[Math.max(0, Math.min(SIZE - 1, (int) (share * SIZE)))];
    }

    /** The two halves of {@code SIGNED} are equally long, so that its darkest colour is in the middle. */
    private static List<Lab> pathOf(CellValue.Colors name) {
        return switch (name) {
            case LEAF ->
                List.of(
                        Lab.of(0.22, 0.08, 295),
                        Lab.of(0.42, 0.1, 258),
                        Lab.of(0.6, 0.1, 195),
                        Lab.of(0.77, 0.16, 148),
                        Lab.of(0.94, 0.17, 105));
            case FIRE ->
                List.of(
                        Lab.of(0.14, 0.03, 290),
                        Lab.of(0.35, 0.14, 315),
                        Lab.of(0.56, 0.19, 20),
                        Lab.of(0.77, 0.16, 65),
                        Lab.of(0.97, 0.08, 103));
            case OCEAN ->
                List.of(
                        Lab.of(0.16, 0.04, 265),
                        Lab.of(0.38, 0.11, 256),
                        Lab.of(0.58, 0.11, 232),
                        Lab.of(0.78, 0.1, 205),
                        Lab.of(0.98, 0.02, 190));
            case SIGNED ->
                List.of(
                        Lab.of(0.9, 0.07, 215),
                        Lab.of(0.58, 0.14, 250),
                        Lab.of(0.2, 0, 0),
                        Lab.of(0.58, 0.14, 38),
                        Lab.of(0.9, 0.07, 73));
        };
    }
}
