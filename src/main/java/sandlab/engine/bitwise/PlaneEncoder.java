package sandlab.engine.bitwise;

import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.material.Material;

/**
 * Writes the walls and the first cells into new {@link BitPlanes}. It only sets bits and never clears one, so the
 * planes must start with only 0 bits.
 */
final class PlaneEncoder {
    private final BitPlanes target;
    private final CellCode code;

    PlaneEncoder(BitPlanes target) {
        this.target = target;
        code = target.code();
    }

    /** Puts walls into the guards, except beyond an open edge. */
    void addWalls(Edges edges) {
        Rect world = target.bounds();
        world.grown(CellStore.MAX_REACH).forEachCellOutside(world, (x, y) -> {
            if (!edges.isOpenAt(x, y, world)) {
                add(x, y, Material.WALL);
            }
        });
    }

    void addCells(CellStore source) {
        int[] cells = new int[target.width()];
        for (Rect area : source.filledAreas()) {
            for (int y = area.y(); y < area.bottom(); y++) {
                source.readRow(area.x(), y, area.width(), cells);
                for (int i = 0; i < area.width(); i++) {
                    add(area.x() + i, y, cells[i]);
                }
            }
        }
    }

    private void add(int x, int y, int cell) {
        int bits = code.encode(cell);
        if (bits != 0) {
            target.presence().add(BitPlanes.column(x), Presence.of(bits & ((1 << code.rankBits) - 1)));
        }
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            target.planesOf(BitPlanes.column(x))[Integer.numberOfTrailingZeros(rest)][BitPlanes.row(y)] |= 1L << x;
        }
    }

    /** Copies other planes with their guards, 64 cells at a time. All their materials must have a rank in the new planes too. */
    void addPlanes(BitPlanes source) {
        CellCode old = source.code();
        long[] scratch = target.newMask();
        var span = new Span();
        for (int column = 0; column < target.columnCount(); column++) {
            span.setWhole(column, target.height());
            long[][] from = source.planesOf(column);
            long[][] to = target.planesOf(column);
            for (int rank = 1; rank < 1 << old.rankBits; rank++) {
                int id = old.ranks.idOf(rank);
                if (id != MaterialRanks.UNKNOWN && (source.presence().in(column) & Presence.of(rank)) != 0) {
                    addRank(code.ranks.rankOf(id), span.withNumber(rank, from, old.rankBits, scratch), span);
                }
            }
            for (int plane = old.rankBits; plane < old.firstLifetimeBit; plane++) {
                span.copy(from[plane], to[plane - old.rankBits + code.rankBits]);
            }
            for (int plane = old.firstLifetimeBit; plane < old.bits; plane++) {
                span.copy(from[plane], to[plane - old.firstLifetimeBit + code.firstLifetimeBit]);
            }
        }
    }

    private void addRank(int rank, long[] cells, Span span) {
        target.presence().add(span.column, Presence.of(rank));
        for (int rest = rank; rest != 0; rest &= rest - 1) {
            long[] plane = target.planesOf(span.column)[Integer.numberOfTrailingZeros(rest)];
            span.or(plane, cells, plane);
        }
    }
}
