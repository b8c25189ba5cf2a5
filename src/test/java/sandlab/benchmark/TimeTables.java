package sandlab.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import sandlab.benchmark.Timings.Case;
import sandlab.text.NumberFormats;

/** The tables of milliseconds per step. */
final class TimeTables {
    static final List<String> REAL_SCENES = List.of(
            "fixed-cascade", "fixed-volcano", "fixed-forest-fire", "fixed-oil-on-water", "bonfire", "glacier", "mine");
    static final List<String> HARD_SCENES =
            List.of("dam-break", "mixture", "boxes", "life-soup", "materials-200", "reactions-1000");
    static final String ONE_THREAD = "engine.threads=1";
    static final int STEPS = 300;

    private static final int ROUNDS = 3;

    /** A world of 4096 × 4096 cells would need too long for all the steps. */
    private static final int STEPS_IF_HUGE = 30;

    private TimeTables() {}

    static Table textbook() {
        return compare(
                List.of("avalanche", "dam-break", "trickle", "settled"),
                List.of(StepBenchmark.TEXTBOOK, "naive", "dirty-rect", "bitwise"),
                (scene, mode) -> new Case(scene, mode, "rules.levelling=false", STEPS));
    }

    static Table realScenes() {
        return compare(
                REAL_SCENES,
                List.of("naive", "dirty-rect", "bitwise"),
                (scene, mode) -> new Case(scene, mode, ONE_THREAD, STEPS));
    }

    static Table hardScenes() {
        return compare(
                HARD_SCENES,
                List.of("dirty-rect", "bitwise"),
                (scene, mode) -> new Case(scene, mode, ONE_THREAD, STEPS));
    }

    static Table attempts() {
        List<Integer> sides = List.of(64, 256, 1024);
        List<String> schedules = List.of("random", "checkerboard");
        BiFunction<Integer, String, Case> caseAt = (side, schedule) ->
                new Case("magnet-" + side, "bitwise", "stages.0.schedule=" + schedule, 20_000_000 / side / side);
        var timings = new Timings(
                sides.stream()
                        .flatMap(side -> schedules.stream().map(schedule -> caseAt.apply(side, schedule)))
                        .toList(),
                ROUNDS);
        var table =
                new Table(Stream.concat(Stream.of("Cells"), schedules.stream().map(Table::code))
                        .toList());
        for (int side : sides) {
            Stream<String> times = schedules.stream()
                    .map(schedule ->
                            NumberFormats.rounded(timings.millis(caseAt.apply(side, schedule)) * 1e6 / side / side, 2));
            table.add(Stream.concat(Stream.of(side + " × " + side), times).toList());
        }
        return table;
    }

    static Table threads() {
        return compare(
                List.of(
                        "avalanche-4096 dirty-rect",
                        "avalanche-4096 bitwise",
                        "mixture bitwise",
                        "life-soup bitwise",
                        "bonfire dirty-rect",
                        "bonfire bitwise"),
                List.of("--threads 1", "--threads 2"),
                (row, column) -> {
                    String[] sceneAndMode = row.split(" ", -1);
                    return new Case(
                            sceneAndMode[0],
                            sceneAndMode[1],
                            column.replace("--threads ", "engine.threads="),
                            row.contains("4096") ? STEPS_IF_HUGE : STEPS);
                });
    }

    /** Each time is followed by how many times as fast it is as the first column. */
    private static Table compare(List<String> rows, List<String> columns, BiFunction<String, String, Case> caseAt) {
        var timings = new Timings(
                rows.stream()
                        .flatMap(row -> columns.stream().map(column -> caseAt.apply(row, column)))
                        .toList(),
                ROUNDS);
        var table = new Table(Stream.concat(Stream.of("Scene"), columns.stream().map(Table::code))
                .toList());
        for (String row : rows) {
            List<String> cells = new ArrayList<>(List.of(Table.code(row).replace(" ", "`, `")));
            double baseline = timings.millis(caseAt.apply(row, columns.get(0)));
            cells.add(NumberFormats.rounded(baseline, 2));
            for (String column : columns.subList(1, columns.size())) {
                double millis = timings.millis(caseAt.apply(row, column));
                cells.add(NumberFormats.rounded(millis, 2) + " (" + NumberFormats.rounded(baseline / millis, 2) + "×)");
            }
            table.add(cells);
        }
        return table;
    }
}
