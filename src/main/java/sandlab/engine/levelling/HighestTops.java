package sandlab.engine.levelling;

import sandlab.grid.BitGrid;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

/**
 * Finds the few highest tops of a group, from which {@link Pressure} takes the cells that it moves. Only the cells of
 * the highest levels are sorted. Tops of one level come in a random order.
 */
final class HighestTops {
    /**
     * The group's {@linkplain RimPieces pieces} of tops, to be sorted by level. Each long holds a piece's level in its
     * upper half, and its number in the lower half.
     */
    private final LongList pieces = new LongList();

    /**
     * The cells that become tops when the tops above them are taken, highest first. Each piece of them has two longs:
     * its {@linkplain RimPieces#origin origin} and its cells.
     */
    private final LongList uncovered = new LongList();

    private final LongList ofLevel = new LongList();
    private final LongList found = new LongList();

    /**
     * Returns the highest tops of a group as {@link RimCell}s, highest first. It returns at most {@code wanted} of
     * them, and only those that lie higher than {@code aboveLevel}. When a top is taken, the fluid below it becomes a
     * top, so the list can hold such cells too. The next call overwrites the list.
     */
    LongList find(BitGrid filled, RimPieces tops, int group, int aboveLevel, int wanted, long salt) {
        pieces.clear();
        for (int piece = tops.first(group); piece != RimPieces.END; piece = tops.next(piece)) {
            if (RimCell.level(tops.origin(piece)) < aboveLevel) {
                pieces.add((long) RimCell.level(tops.origin(piece)) << Integer.SIZE | piece);
            }
        }
        pieces.sort(0, pieces.size());
        found.clear();
        uncovered.clear();
        int nextPiece = 0;
        int nextUncovered = 0;
        while (found.size() < wanted) {
            int level = Math.min(
                    nextPiece < pieces.size() ? (int) (pieces.get(nextPiece) >> Integer.SIZE) : aboveLevel,
                    nextUncovered < uncovered.size() ? RimCell.level(uncovered.get(nextUncovered)) : aboveLevel);
            if (level >= aboveLevel) {
                break;
            }
            ofLevel.clear();
            for (; nextPiece < pieces.size() && pieces.get(nextPiece) >> Integer.SIZE == level; nextPiece++) {
                int piece = (int) pieces.get(nextPiece);
                addToLevel(filled, tops.origin(piece), tops.cells(piece), salt);
            }
            for (;
                    nextUncovered < uncovered.size() && RimCell.level(uncovered.get(nextUncovered)) == level;
                    nextUncovered += 2) {
                addToLevel(filled, uncovered.get(nextUncovered), uncovered.get(nextUncovered + 1), salt);
            }
            ofLevel.sort(0, ofLevel.size());
            for (int i = 0; i < ofLevel.size() && found.size() < wanted; i++) {
                found.add(ofLevel.get(i));
            }
        }
        return found;
    }

    private void addToLevel(BitGrid filled, long origin, long cells, long salt) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            long top = origin + Strips.first(rest);
            ofLevel.add(RimCell.withRandomBits(top, RimCell.randomFor(top, salt)));
        }
        long below = cells & filled.strip(RimCell.x(origin) >> 6, RimCell.y(origin) + 1);
        if (below != 0) {
            uncovered.add(RimCell.below(origin));
            uncovered.add(below);
        }
    }
}
