package sandlab.workspace;

import org.jspecify.annotations.Nullable;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.ChunkLayout;
import sandlab.material.CellValue;

/** Finds the smallest and the largest number of a value. It keeps them for each chunk, and looks only at the chunks that have changed. */
final class ChunkRanges {
    final CellValue value;
    private final ChunkLayout layout;
    private final CellValue.@Nullable Range[] ranges;
    private final long[] revisionsSeen;

    ChunkRanges(CellValue value, ChunkLayout layout) {
        this.value = value;
        this.layout = layout;
        ranges = new CellValue.Range[layout.count()];
        revisionsSeen = new long[layout.count()];
    }

    /** {@code revisions} has a number for each chunk, which changes whenever the chunk does. */
    CellValue.Range in(CellStore cells, long[] revisions) {
        var all = CellValue.Range.EMPTY;
        for (int chunk = 0; chunk < ranges.length; chunk++) {
            CellValue.Range range = ranges[chunk];
            if (range == null || revisionsSeen[chunk] != revisions[chunk]) {
                range = Cells.rangeOf(cells, value, layout.bounds(chunk));
                ranges[chunk] = range;
                revisionsSeen[chunk] = revisions[chunk];
            }
            all = all.union(range);
        }
        return all;
    }
}
