package sandlab.engine.array;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.material.Material;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.Neighbours;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.StagePlan;

/** Counts neighbours cell by cell, for what a {@link ProposalTable} cannot hold: drawn neighbours, and chances that count. Each thread has its own. */
final class CellCounts {
    /** Some neighbours, as differences between indices. {@code marks} is 1 for each material that counts. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a value.
    private record Counter(int[] offsets, byte[] marks) {}

    private final CellArrays cells;
    private final StagePlan plan;
    private final IdentityHashMap<Neighbours, Counter> counters = new IdentityHashMap<>();
    private final int[] entries = new int[Strips.LENGTH];

    /** For each entry of a chance, the cells of the strip that have it. It is all 0 between two calls. */
    private final long[] byEntry;

    CellCounts(CellArrays cells, StagePlan plan) {
        this.cells = cells;
        this.plan = plan;
        byEntry = new long
                [plan.stage.rules().stream()
                        .mapToInt(rule -> rule.chance().inStep(0).length)
                        .max()
                        .orElse(0)];
    }

    /** Returns those anchors of a strip at which all of some counts pass. */
    long passing(List<Count> counts, long anchors, int start, int y) {
        long passing = anchors;
        for (int i = 0; i < counts.size(); i++) {
            Counter counter = counterOf(counts.get(i).of());
            for (long rest = passing; rest != 0; rest &= rest - 1) {
                int found = count(counter, cells.index(start + Strips.first(rest), y));
                passing ^= counts.get(i).allowed().get(found) ? 0 : Long.lowestOneBit(rest);
            }
        }
        return passing;
    }

    /** Finds the entry of a chance for some anchors of a strip. Returns those at which the chance is not always 0. */
    long findEntries(RuleChance chance, long anchors, int start, int y) {
        Arrays.fill(entries, 0);
        for (int i = 0; i < chance.inputs().size(); i++) {
            Counter counter = counterOf(chance.inputs().get(i).neighbours());
            for (long rest = anchors; rest != 0; rest &= rest - 1) {
                entries[Strips.first(rest)] +=
                        chance.weightOf(i) * count(counter, cells.index(start + Strips.first(rest), y));
            }
        }
        long possible = 0;
        for (long rest = anchors; rest != 0; rest &= rest - 1) {
            possible |= chance.canHappen(entries[Strips.first(rest)]) ? Long.lowestOneBit(rest) : 0;
        }
        return possible;
    }

    /** Tosses a rule's coin for some of the anchors whose entries were found last. Returns those that say yes. */
    long passChance(int rule, double[] chances, long anchors, Dice dice, int start, int y) {
        for (long rest = anchors; rest != 0; rest &= rest - 1) {
            byEntry[entries[Strips.first(rest)]] |= Long.lowestOneBit(rest);
        }
        long passed = 0;
        for (long rest = anchors; rest != 0; ) {
            int entry = entries[Strips.first(rest)];
            passed |= plan.coins.passChance(rule, chances[entry], byEntry[entry], dice, start, y);
            rest ^= byEntry[entry];
            byEntry[entry] = 0;
        }
        return passed;
    }

    private int count(Counter counter, int anchor) {
        int found = 0;
        for (int offset : counter.offsets) {
            found += counter.marks[cells.material(anchor + offset)];
        }
        return found;
    }

    private Counter counterOf(Neighbours neighbours) {
        Counter counter = counters.get(neighbours);
        if (counter == null) {
            byte[] marks = new byte[Material.WALL + 1];
            neighbours.materials().stream().forEach(material -> marks[material] = 1);
            counter = new Counter(
                    neighbours.offsets().stream()
                            .mapToInt(at -> cells.offset(at.x(), at.y()))
                            .toArray(),
                    marks);
            counters.put(neighbours, counter);
        }
        return counter;
    }
}
