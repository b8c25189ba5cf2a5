package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.BitGrid;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

/** Finds the few highest tops of a group, in order, without sorting all the others. Tops of one level come in a random order. */
final class HighestTops {
    /** So few cells are sorted at once, and not put into buckets first. */
    private static final int FEW = 6;

    /** The level and the number of each piece. */
    private final LongList pieces = new LongList();

    /** The origin and the cells of each piece that lies just below one that has been taken. The highest come first. */
    private final LongList uncovered = new LongList();

    private final LongList ofLevel = new LongList();
    private final LongList found = new LongList();
    private int[] bucketEnds = {};

    /**
     * Returns the {@code wanted} highest of the tops that are above a level, or all of them if there are fewer. When a top has gone, the
     * cell below it is a top. So those cells are returned too.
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
            takeFirstOfLevel(wanted);
        }
        return found;
    }

    private void addToLevel(BitGrid filled, long origin, long cells, long salt) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            ofLevel.add(RimCell.withRandomBits(origin + Strips.first(rest), salt));
        }
        long below = cells & filled.strip(RimCell.x(origin) >> 6, RimCell.y(origin) + 1);
        if (below != 0) {
            uncovered.add(RimCell.below(origin));
            uncovered.add(below);
        }
    }

    /** An insertion sort that keeps only the wanted number. It is quick if that is small, or if the cells are nearly sorted. */
    private void takeFirstOfLevel(int wanted) {
        int start = found.size();
        if (Math.min(ofLevel.size(), wanted - start) > FEW) {
            sortRoughly();
        }
        for (int i = 0; i < ofLevel.size(); i++) {
            long top = ofLevel.get(i);
            if (found.size() < wanted) {
                found.add(top);
            } else if (top > found.get(wanted - 1)) {
                continue;
            }
            int at = found.size() - 1;
            for (; at > start && found.get(at - 1) > top; at--) {
                found.set(at, found.get(at - 1));
            }
            found.set(at, top);
        }
    }

    /** A counting sort into as many buckets as there are cells. The random bits spread the cells evenly over them. */
    private void sortRoughly() {
        int count = ofLevel.size();
        if (bucketEnds.length <= count) {
            bucketEnds = new int[2 * count];
        }
        Arrays.fill(bucketEnds, 0, count + 1, 0);
        for (int i = 0; i < count; i++) {
            ofLevel.add(ofLevel.get(i));
            bucketEnds[bucketOf(ofLevel.get(i), count) + 1]++;
        }
        for (int bucket = 1; bucket < count; bucket++) {
            bucketEnds[bucket] += bucketEnds[bucket - 1];
        }
        for (int i = 0; i < count; i++) {
            long top = ofLevel.removeLast();
            ofLevel.set(bucketEnds[bucketOf(top, count)]++, top);
        }
    }

    private static int bucketOf(long top, int buckets) {
        return (int) (((long) RimCell.randomBits(top) * buckets) >> RimCell.RANDOM_BITS);
    }
}
