package sandlab;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.grid.Dice;

/** Writes a scenario with generated stages, in a world that is crowded with the materials that they use. */
public final class RandomStages {
    private static final int[] AWKWARD_SIDES = {6, 8, 62, 64, 66, 128, 130, 200};
    private static final String MATERIALS = """
            'materials': {'a': {'kind': 'solid', 'symbol': 'A'}, 'b': {'kind': 'solid', 'symbol': 'C', 'lifetime': %d},
                          'c': {'kind': 'solid', 'symbol': 'D'}, 'rare': {'kind': 'solid', 'symbol': 'R'}}""";

    private final Random random;
    private boolean moving;
    private boolean plain;
    private List<String> schedules = List.of("cells", "cells", "cells", "blocks", "random", "random", "checkerboard");
    private int width;
    private int height;

    public RandomStages(long seed) {
        random = new Random(Dice.mix(5, seed));
        moving = random.nextBoolean();
        width = random.nextBoolean() ? AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)] : random.nextInt(5, 70);
        height = random.nextInt(12) == 0 && width < 70 ? 262 : random.nextInt(5, 30);
    }

    public RandomStages sized(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        return this;
    }

    /** Leaves out everything else that changes cells: further stages, movement, decay and bodies. */
    public RandomStages withOneStageOfSolids() {
        moving = false;
        plain = true;
        return this;
    }

    /** Chooses among these schedules, as far as they fit the world. */
    public RandomStages withSchedules(String... names) {
        schedules = List.of(names);
        return this;
    }

    public String members() {
        boolean wrapsX = random.nextInt(3) == 0;
        boolean wrapsY = random.nextInt(3) == 0;
        boolean blocksFit = !(wrapsX && width % 2 == 1) && !(wrapsY && height % 2 == 1);
        boolean hasBody = !plain && !wrapsX && !wrapsY && Math.min(width, height) > 12 && random.nextInt(4) == 0;
        List<String> painted = moving ? List.of("a", "b", "c", "sand", "water") : List.of("a", "b", "c");
        String paint = painted.stream()
                .map(material -> "{'material': '%s', 'fill': %s, 'rect': [0, 0, %d, %d]}"
                        .formatted(material, pick("0.02", "0.15", "0.3"), width, height))
                .collect(Collectors.joining(", "));
        return "'seed': %d, 'world': {'width': %d, 'height': %d, 'edges': {%s, %s}}, %s, 'paint': [%s%s], 'stages': [%s], 'events': [%s]%s"
                .formatted(
                        random.nextLong(),
                        width,
                        height,
                        edges("left", "right", wrapsX),
                        edges("top", "bottom", wrapsY),
                        MATERIALS.formatted(!plain && random.nextInt(3) == 0 ? 9 : 0),
                        paint,
                        hasBody ? ", {'material': 'empty', 'rect': [2, 2, 8, 8]}" : "",
                        several(1, plain ? 2 : 4, () -> stage(blocksFit)),
                        several(
                                0,
                                3,
                                () -> "{'step': %d, 'paint': [{'material': '%s', 'circle': [%d, %d, 3]}]}"
                                        .formatted(
                                                random.nextInt(40),
                                                pick("a", "empty", "oil", "smoke"),
                                                random.nextInt(width),
                                                random.nextInt(height))),
                        hasBody ? ", 'bodies': [{'box': [3, 3], 'at': [6, 6]}]" : "");
    }

    private String edges(String one, String other, boolean wrap) {
        Supplier<String> kind = () -> wrap ? "wrap" : pick("wall", "wall", "open");
        return "'%s': '%s', '%s': '%s'".formatted(one, kind.get(), other, kind.get());
    }

    private String stage(boolean blocksFit) {
        String wanted = schedules.get(random.nextInt(schedules.size()));
        String schedule = blocksFit || !List.of("blocks", "checkerboard").contains(wanted) ? wanted : schedules.get(0);
        return "{'schedule': '%s', 'when': '%s', %s'legend': {'1': ['a', 'b', 'sand'], '2': ['empty', 'water', 'c']}, 'rules': [%s]}"
                .formatted(
                        schedule,
                        schedule.equals("cells") && random.nextInt(5) == 0 ? "rest" : "always",
                        random.nextInt(4) > 0
                                ? ""
                                : "'rect': [%d, %d, %d, %d], "
                                        .formatted(
                                                random.nextInt(width),
                                                random.nextInt(height),
                                                1 + random.nextInt(width),
                                                1 + random.nextInt(height)),
                        several(
                                1,
                                5,
                                () -> schedule.equals("checkerboard")
                                        ? checkerboardRule()
                                        : rule(schedule.equals("blocks"))));
    }

    private String rule(boolean blocks) {
        int columns = blocks ? 2 : side();
        int size = columns * (blocks ? 2 : side());
        char[] before = new char[size];
        for (int i = 0; i < size; i++) {
            before[i] = random.nextInt(size) > 2 ? '?' : symbol(moving ? "...AACD12sw?" : "...AACD12?");
        }
        char[] after;
        do {
            after = changed(before);
        } while (!isValid(before, after));
        return "{'before': %s, 'after': %s, 'symmetry': '%s', 'chance': %s, 'enabled': %b%s}"
                .formatted(
                        rows(before, columns),
                        rows(after, columns),
                        pick("none", "mirror", "rotate", "all"),
                        chance(blocks ? 0 : 8),
                        random.nextInt(12) > 0,
                        blocks || random.nextInt(3) > 0
                                ? ""
                                : ", 'count': [" + several(1, 3, () -> count(false)) + "]");
    }

    private char[] changed(char[] before) {
        char[] after = before.clone();
        for (int change = random.nextInt(1, 3); change > 0; change--) {
            int one = random.nextInt(after.length);
            if (random.nextBoolean()) {
                ArrayUtils.swap(after, one, random.nextInt(after.length));
            } else {
                after[one] = symbol(moving ? "..ACDR12sw" : "..ACDR12");
            }
        }
        return after;
    }

    /** Something must be written, and a symbol for several materials can only be moved. */
    private static boolean isValid(char[] before, char[] after) {
        int[] written = IntStream.range(0, before.length)
                .filter(i -> after[i] != before[i] && after[i] != '?')
                .toArray();
        return written.length > 0
                && IntStream.of(written)
                        .allMatch(i -> !Character.isDigit(after[i])
                                || IntStream.of(written)
                                                .filter(j -> before[j] == after[i])
                                                .count()
                                        == 1);
    }

    /** Writes only its middle cell, and reads only cells of the other colour. */
    private String checkerboardRule() {
        int side = Integer.parseInt(pick("1", "1", "3", "5"));
        char[] before = new char[side * side];
        for (int i = 0; i < before.length; i++) {
            before[i] = i % 2 == 0 || random.nextInt(before.length) > 2 ? '?' : symbol("..AACD12");
        }
        char[] after = before.clone();
        before[before.length / 2] = symbol(moving ? "..AC12?s" : "..AC12?");
        do {
            after[after.length / 2] = symbol(moving ? ".ACDRsw" : ".ACDR");
        } while (Arrays.equals(before, after));
        return "{'before': %s, 'after': %s, 'symmetry': '%s', 'chance': %s%s}"
                .formatted(
                        rows(before, side),
                        rows(after, side),
                        pick("none", "mirror", "rotate", "all"),
                        chance(4),
                        random.nextInt(3) > 0 ? "" : ", 'count': " + count(true));
    }

    /** The chance may count up to so many neighbours. */
    private String chance(int neighbours) {
        if (random.nextInt(3) > 0) {
            return pick("1", "1", "1", "0.5", "0.3", "0.01", "0");
        }
        Supplier<String> count = () -> neighbours == 0
                ? "2"
                : "count%s(%s)".formatted(neighbours == 4 ? "4" : pick("4", "8"), pick("a", "b", "empty"));
        return pick(
                        "'ONE / 8'",
                        "'min(1, exp(2 - ONE))'",
                        "'ONE * OTHER / 64'",
                        "'abs(sin(step + ONE))'",
                        "'(step % 3) / 3'",
                        "'ONE * (step % 2) / 8'")
                .replace("ONE", count.get())
                .replace("OTHER", count.get());
    }

    private String count(boolean ofOtherColour) {
        String neighbours = ofOtherColour || random.nextBoolean() ? "4" : "8";
        int size = Integer.parseInt(neighbours);
        if (random.nextInt(3) == 0) {
            int columns = 3 + 2 * random.nextInt(3);
            char[] marks = new char[columns * (1 + 2 * random.nextInt(4))];
            for (int i = 0; i < marks.length; i++) {
                boolean isAllowed = !ofOtherColour || (i - marks.length / 2) % 2 != 0;
                marks[i] = i == marks.length / 2 + 1 || (isAllowed && random.nextInt(4) > 0) ? 'x' : '.';
            }
            neighbours = rows(marks, columns);
            size = new String(marks).replace(".", "").length();
        }
        int most = size;
        return "{'of': %s, 'neighbours': %s, 'is': [%s]}"
                .formatted(
                        pick("'a'", "'empty'", "['a', 'b', 'c']", "['empty', 'sand']"),
                        neighbours,
                        several(1, 5 + most / 2, () -> String.valueOf(random.nextInt(most + 1))));
    }

    private static String rows(char[] symbols, int columns) {
        return new String(symbols).replaceAll(".{" + columns + "}", "'$0',").replaceAll("(.*),", "[$1]");
    }

    private int side() {
        return Math.min(
                Math.min(width, height), Integer.parseInt(pick("1", "1", "1", "2", "2", "2", "3", "4", "5", "7")));
    }

    private char symbol(String symbols) {
        return symbols.charAt(random.nextInt(symbols.length()));
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }

    private String several(int least, int bound, Supplier<String> item) {
        return Stream.generate(item).limit(random.nextInt(least, bound)).collect(Collectors.joining(", "));
    }
}
