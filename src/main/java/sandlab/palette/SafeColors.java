package sandlab.palette;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;

/**
 * Recolours materials for colour-blind users. The hue shows only the kind of material, and uses the range from blue to
 * yellow that nearly everyone can see. Materials of the same kind differ in lightness. A scenario's own solids are often
 * the states of an automaton, and there are too few greys for them, so they are tinted blue or yellow.
 */
public final class SafeColors {
    private static final Map<Kind, List<Integer>> BY_KIND = Map.of(
            Kind.SOLID,
                    List.of(
                            0x8a8a8a, 0x4f4f4f, 0xdcdcdc, 0xb0b0b0, 0x5a78b4, 0xfafa8c, 0xb49b50, 0xffffff, 0x96a0dc,
                            0x78785a, 0xe0e0a0, 0x64648c, 0x96966e),
            Kind.POWDER,
                    List.of(0xf0c419, 0xa66a00, 0x634100, 0xfff7b8, 0xd18f00, 0x855500, 0xffe05a, 0xc8b478, 0x3c2d0a),
            Kind.LIQUID, List.of(0x2f86e8, 0x123f8f, 0xc4e6ff, 0x78bdff, 0x1c60bd, 0x1a4ff0),
            Kind.GAS, List.of(0x4a3a70, 0xf07a28, 0xffb587, 0xdcb0ec));

    private SafeColors() {}

    public static Materials of(Materials materials) {
        Map<Kind, Integer> used = new EnumMap<>(Kind.class);
        List<Material> all = new ArrayList<>(materials.all());
        for (Material material : materials.nonEmpty()) {
            List<Integer> shades = BY_KIND.getOrDefault(material.kind(), List.of());
            int index = used.merge(material.kind(), 1, Integer::sum) - 1;
            all.set(material.id(), material.withColor(shades.get(index % shades.size())));
        }
        return new Materials(all);
    }
}
