package sandlab.formula;

import java.nio.FloatBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Materials;

/** Something that has a number for each cell, and that a formula can read. */
public sealed interface Source {
    record OfValue(CellValue value) implements Source {}

    /** Gives 1 for a cell that has one of some materials, and 0 for any other. */
    record OfMaterials(BitSet ids) implements Source {
        /** All materials whose cells are grains, and so can have a value that moves. */
        public static OfMaterials grains(Materials materials) {
            var ids = new BitSet();
            materials.nonEmpty().forEach(material -> ids.set(material.id()));
            return new OfMaterials(ids);
        }
    }

    /** The numbers of a NumPy array, row by row, which lie on an area. Outside that area, it gives the number of the nearest cell. */
    record OfArray(Rect area, FloatBuffer numbers) implements Source {
        /** Hashing every number would be slow, and formulas are hashed often. */
        @Override
        public int hashCode() {
            return area.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other == this
                    || (other instanceof OfArray array && area.equals(array.area) && numbers.equals(array.numbers));
        }
    }
}
