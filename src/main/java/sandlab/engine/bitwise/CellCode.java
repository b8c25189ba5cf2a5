package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * Converts between a {@link Cell} and its <em>code</em>, and reads and writes codes in the planes. A code has one bit
 * for each plane. From the lowest bit up, it holds the cell's rank, its heading and its lifetime.
 */
final class CellCode {
    /**
     * For each number below 256, a long that has each bit of the number in a byte of its own. For example, binary 101
     * becomes {@code 0x01_00_01}.
     */
    private static final long[] BITS_AS_BYTES = new long[256];

    static {
        for (int bits = 1; bits < BITS_AS_BYTES.length; bits++) {
            BITS_AS_BYTES[bits] = BITS_AS_BYTES[bits >> 1] << 8 | (bits & 1);
        }
    }

    final MaterialRanks ranks;
    final int rankBits;
    final int firstLifetimeBit;
    final int bits;

    /** The {@link Cell} for each code without a lifetime, which is a rank and a heading. */
    private final int[] states;

    private final boolean[] decays;

    /** The {@link Presence} set that holds only the wall. It is empty if the wall shares its bit with other ranks. */
    final long wallOnly;

    // Three more Presence sets: the ranks that can have a heading, those that decay, and the solids.
    private final long withHeading;
    private final long withLifetime;
    final long solids;

    /**
     * Chooses the planes for some ranked materials. A world without fluids needs no planes for headings, and a world
     * where nothing decays needs none for lifetimes.
     */
    CellCode(MaterialRanks ranks) {
        this.ranks = ranks;
        rankBits = ranks.bits();
        withHeading = ranks.presenceOf(Material::canHaveHeading);
        boolean headings = withHeading != 0;
        firstLifetimeBit = rankBits + (headings ? 2 : 0);
        bits = firstLifetimeBit + ranks.lifetimeBits();
        states = new int[1 << firstLifetimeBit];
        states[ranks.rankOf(Material.WALL)] = Material.WALL;
        int wall = ranks.rankOf(Material.WALL);
        wallOnly = wall < Presence.LAST_RANK ? Presence.of(wall) : 0;
        withLifetime = ranks.presenceOf(Material::decays);
        solids = ranks.presenceOf(material -> material.kind() == Kind.SOLID);
        decays = new boolean[1 << rankBits];
        ranks.materials().forEach(material -> decays[ranks.rankOf(material.id())] = material.decays());
        for (Material material : ranks.materials()) {
            for (Heading heading : headings ? List.of(Heading.values()) : List.of(Heading.NONE)) {
                states[encode(Cell.of(material.id(), heading))] = Cell.of(material.id(), heading);
            }
        }
    }

    /** Returns how many planes, counted from the first, are needed to store the ranks of a {@link Presence} set. */
    int planesFor(long present) {
        return (present & withLifetime) != 0 ? bits : (present & withHeading) != 0 ? firstLifetimeBit : rankBits;
    }

    /** Whether the cells of a rank have a lifetime. In all other cells, the lifetime's bits are 0. */
    private boolean decays(int rank) {
        return decays[rank];
    }

    /**
     * Returns the planes in which a cell of one material can differ from a cell of another, with one bit for each
     * plane. Both materials must have a rank.
     */
    int planesThatMayDiffer(Material one, Material other) {
        return (ranks.rankOf(one.id()) ^ ranks.rankOf(other.id()))
                | (hasState(one) || hasState(other) ? -1 << rankBits : 0);
    }

    /** Whether the cells of a material can have a heading or a lifetime. */
    private static boolean hasState(Material material) {
        return material.decays() || material.canHaveHeading();
    }

    int encode(int cell) {
        return ranks.rankOf(Cell.material(cell))
                | Cell.heading(cell).ordinal() << rankBits
                | Cell.lifetime(cell) << firstLifetimeBit;
    }

    int decode(int code) {
        return Cell.withLifetime(states[code & (states.length - 1)], code >>> firstLifetimeBit);
    }

    /** Reads cell x of a row, from the planes of its strip column. */
    int read(long[][] planes, int row, int x) {
        int rank = rankAt(planes, row, x);
        int found = rank | headingAt(planes, row, x);
        for (int plane = firstLifetimeBit; decays(rank) && plane < planes.length; plane++) {
            found |= Strips.bit(planes[plane][row], x) << plane;
        }
        return decode(found);
    }

    /** Reads {@code count} cells of one strip, from cell x on, into an array from {@code first} on. */
    void readCells(long[][] planes, int row, int x, int count, int[] into, int first) {
        if (isUniform(planes, bits, row)) {
            Arrays.fill(into, first, first + count, read(planes, row, x));
            return;
        }
        for (int i = 0; i < count; i += 4) {
            long states = readFour(planes, 0, firstLifetimeBit, row, x + i);
            long lifetimes = readFour(planes, firstLifetimeBit, bits, row, x + i);
            for (int cell = i; cell < Math.min(count, i + 4); cell++, states >>>= 16, lifetimes >>>= 16) {
                into[first + cell] = Cell.withLifetime(this.states[(char) states], (char) lifetimes);
            }
        }
    }

    /** Reads the materials of {@code count} cells of one strip, from cell x on, into an array from {@code first} on. */
    void readMaterials(long[][] planes, int row, int x, int count, byte[] into, int first) {
        if (isUniform(planes, rankBits, row)) {
            Arrays.fill(into, first, first + count, (byte) ranks.idOf(rankAt(planes, row, x)));
            return;
        }
        // A rank has at most eight bits, so one long holds the ranks of eight cells. If the count is not a multiple of
        // eight, the last eight cells overlap those before them.
        for (int i = 0; i < count && count >= 8; i += 8) {
            int from = Math.min(i, count - 8);
            long eight = 0;
            for (int plane = 0; plane < rankBits; plane++) {
                eight |= BITS_AS_BYTES[(int) (planes[plane][row] >>> (x + from)) & 0xff] << plane;
            }
            for (int cell = 0; cell < 8; cell++) {
                into[first + from + cell] = (byte) ranks.idOf((int) (eight >>> (8 * cell)) & 0xff);
            }
        }
        for (int i = 0; i < count && count < 8; i++) {
            into[first + i] = (byte) ranks.idOf(rankAt(planes, row, x + i));
        }
    }

    /** Whether all the cells of a strip have the same bits in the first few planes. */
    private static boolean isUniform(long[][] planes, int planeCount, int row) {
        long differing = 0;
        for (int plane = 0; plane < planeCount; plane++) {
            differing |= planes[plane][row] ^ planes[plane][row] >> 63;
        }
        return differing == 0;
    }

    /** Reads some planes of the four cells from x on. Each cell gets sixteen bits of the result. */
    private static long readFour(long[][] planes, int from, int until, int row, int x) {
        long four = 0;
        for (int plane = until; --plane >= from; ) {
            // The product holds four copies of the four cells' bits, starting at bits 0, 15, 30 and 45. So the bit of
            // cell 0, 1, 2 or 3 lies at bit 0, 16, 32 or 48, and the AND keeps only those.
            four = four << 1 | ((planes[plane][row] >>> x & 15) * 0x0000_2000_4000_8001L & 0x0001_0001_0001_0001L);
        }
        return four;
    }

    void write(long[][] planes, int row, int x, int cell) {
        long encoded = encode(cell);
        boolean hasLifetime = Cell.lifetime(cell) > 0 || decays(rankAt(planes, row, x));
        for (int plane = hasLifetime ? bits : firstLifetimeBit; --plane >= 0; ) {
            long[] strips = planes[plane];
            strips[row] = (strips[row] & ~(1L << x)) | (encoded >> plane & 1) << x;
        }
    }

    /** Computes {@code CellStore.materialsAround} for a cell that is not at an end of its strip. */
    int materialsAround(long[][] planes, int row, int x) {
        // Each of the four ranks has sixteen bits of this long.
        long four = 0;
        for (int plane = rankBits; --plane >= 0; ) {
            long[] strips = planes[plane];
            long beside = strips[row] >>> (x - 1);
            four = four << 1
                    | (strips[row + 1] >>> x & 1)
                    | (beside & 1) << 16
                    | (beside & 4) << 30
                    | (strips[row - 1] >>> x & 1) << 48;
        }
        return ranks.idOf((char) four)
                | ranks.idOf((char) (four >> 16)) << 8
                | ranks.idOf((char) (four >> 32)) << 16
                | ranks.idOf((char) (four >> 48)) << 24;
    }

    /**
     * Reads the rank of cell x in a row. The first four planes are read without a loop, because most worlds have no
     * more, and so short a loop would be slow.
     */
    int rankAt(long[][] planes, int row, int x) {
        int rank = Strips.bit(planes[0][row], x);
        rank |= rankBits > 1 ? Strips.bit(planes[1][row], x) << 1 : 0;
        rank |= rankBits > 2 ? Strips.bit(planes[2][row], x) << 2 : 0;
        rank |= rankBits > 3 ? Strips.bit(planes[3][row], x) << 3 : 0;
        for (int plane = 4; plane < rankBits; plane++) {
            rank |= Strips.bit(planes[plane][row], x) << plane;
        }
        return rank;
    }

    private int headingAt(long[][] planes, int row, int x) {
        int first = rankBits;
        return first == firstLifetimeBit
                ? 0
                : (Strips.bit(planes[first][row], x) | Strips.bit(planes[first + 1][row], x) << 1) << first;
    }
}
