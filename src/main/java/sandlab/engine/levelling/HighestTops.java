package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

/** Finds the few highest tops of a group, in order, without sorting all the others. Tops of one level come in a random order. */
final class HighestTops {
    /** So few cells are sorted at once, and not put into buckets first. */
    private static final int FEW = 6;

    /** The level and the number of each piece. */
    private final LongList pieces = new LongList();

    private final LongList ofLevel = new LongList();
    private final LongList found = new LongList();
    private int[] bucketEnds = {};

    /** Returns the {@code wanted} highest of the tops that are above a level, or all of them if there are fewer. */
    LongList find(RimPieces tops, int group, int aboveLevel, int wanted, long salt) {
        pieces.clear();
        boolean sorted = true;
        int previous = 0;
        for (int piece = tops.first(group); piece != RimPieces.END; piece = tops.next(piece)) {
            int level = RimCell.level(tops.origin(piece));
            if (level < aboveLevel) {
                pieces.add((long) level << Integer.SIZE | piece);
                sorted &= level >= previous;
                previous = level;
            }
        }
        if (!sorted) {
            pieces.sort(0, pieces.size());
        }
        found.clear();
        for (int i = 0; i < pieces.size() && found.size() < wanted; ) {
            ofLevel.clear();
            for (long level = pieces.get(i) >> Integer.SIZE;
                    i < pieces.size() && pieces.get(i) >> Integer.SIZE == level;
                    i++) {
                int piece = (int) pieces.get(i);
                for (long rest = tops.cells(piece); rest != 0; rest &= rest - 1) {
                    ofLevel.add(RimCell.withRandomBits(tops.origin(piece) + Strips.first(rest), salt));
                }
            }
            takeFirstOfLevel(wanted);
        }
        return found;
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
