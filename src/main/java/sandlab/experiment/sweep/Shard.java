package sandlab.experiment.sweep;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Every {@code count}th run of a sweep, starting at run {@code index}, so each shard gets a similar mix of runs. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(0, 1);

    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,7})/(\\d{1,7})").matcher(text.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) >= Integer.parseInt(parts.group(2))) {
            throw new InputException(Location.of("--shard " + text), "expected I/N with I from 0 to N - 1, as in 0/3");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    public List<Plan.Run> runsOf(Plan plan) {
        return IntStream.iterate(index, number -> number < plan.size(), number -> number + count)
                .mapToObj(plan::run)
                .toList();
    }
}
