package sandlab.experiment.sweep;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * The user's options for sbatch, divided between the array of shards and the job that merges them. Most options go to
 * both. This class picks out the few that do not, in every spelling that sbatch accepts.
 */
public final class SbatchOptions {
    /** An option that needs special care. */
    enum Special {
        /** Gives the number of shards, and how many run at once. The merge job is no array. */
        ARRAY("--ar(ray|ra|r)?|-a"),
        /** Only the shards are held, so that releasing the array is enough. */
        HOLD("--hold?|--ho|-H"),
        /** Would hide the job number, which the merge job needs. So sandlab hides sbatch's messages instead. */
        QUIET("--qu(iet|ie|i)?|-Q"),
        /** Submits nothing, so there is no array for a merge job to follow. */
        TEST_ONLY("--te[-a-z]*"),
        /** Only the merge job is waited for. Otherwise it would not be submitted until the shards had ended. */
        WAIT("--wait|-W");

        private final String spellings;

        Special(String spellings) {
            this.spellings = spellings;
        }
    }

    private static final String ARRAY_VARIABLE = "SBATCH_ARRAY_INX";
    private static final int DEFAULT_SHARDS = 16;

    /** Matches a short option without a value that is joined to more options, as in {@code -HQ}. */
    private static final Pattern JOINED = Pattern.compile("(-[HOQsvW])(.+)");

    private static final Pattern NAME_AND_VALUE = Pattern.compile("(--[^=]*|-.)=?(.*)");
    private static final Pattern RANGE = Pattern.compile("(?:(\\d{1,7})-(\\d{1,7}))?(%\\d{1,7})?");

    private final Map<String, String> environment;
    private final List<String> common = new ArrayList<>();
    private final Set<Special> given = EnumSet.noneOf(Special.class);
    private final int shards;
    private final String throttle;

    /**
     * Throws if the user's array does not fit {@code --shards}, or is not a plain range.
     *
     * @param environment the environment variables, some of which sbatch reads as options
     * @param askedShards the value of {@code --shards}, if it was given
     */
    public SbatchOptions(List<String> words, Map<String, String> environment, Optional<Integer> askedShards) {
        this.environment = environment;
        Optional<String> option = pickOutSpecials(new ArrayDeque<>(words));
        String array =
                option.orElse(environment.getOrDefault(ARRAY_VARIABLE, "")).strip();
        Location place = Location.of((option.isPresent() ? "--sbatch=--array=" : ARRAY_VARIABLE + "=") + array);
        Matcher range = RANGE.matcher(array);
        boolean isRange = range.matches() && !(option.isPresent() && array.isEmpty());
        shards = isRange && range.group(1) != null
                ? Integer.parseInt(range.group(2)) - Integer.parseInt(range.group(1)) + 1
                : askedShards.orElse(DEFAULT_SHARDS);
        if (!isRange || shards < 1) {
            throw new InputException(
                    place, "the array needs one task for each shard; write 0-15%4 for 16 shards, 4 at a time");
        } else if (askedShards.orElse(shards) != shards) {
            throw new InputException(
                    place, "this array has " + shards + " tasks, but --shards differs; keep one of the two");
        }
        throttle = Objects.requireNonNullElse(range.group(3), "");
    }

    /** Sorts the words into {@link #common} and {@link #given}. Returns the value of the last array option. */
    private Optional<String> pickOutSpecials(Deque<String> words) {
        Optional<String> array = Optional.empty();
        while (!words.isEmpty()) {
            String word = words.remove();
            Matcher joined = JOINED.matcher(word);
            if (joined.matches()) {
                word = joined.group(1);
                words.push("-" + joined.group(2));
            }
            Matcher parts = NAME_AND_VALUE.matcher(word);
            String name = parts.matches() ? parts.group(1) : "";
            Optional<Special> special = Stream.of(Special.values())
                    .filter(option -> name.matches(option.spellings))
                    .findFirst();
            if (special.equals(Optional.of(Special.ARRAY))) {
                array = Optional.of(word.equals(name) && !words.isEmpty() ? words.remove() : parts.group(2));
            } else if (special.isPresent() && word.equals(name)) {
                given.add(special.get());
            } else {
                common.add(word);
            }
        }
        return array;
    }

    boolean has(Special option) {
        return given.contains(option);
    }

    /** Returns the number of shards for a sweep, so that no shard is empty. */
    int shardsFor(Plan plan) {
        return Math.min(shards, plan.size());
    }

    /** Returns the call that submits the shards. {@code folder} is the absolute path of the sweep's folder. */
    Sbatch.Call forShards(int count, Path folder) {
        List<String> own = new ArrayList<>(List.of("--array=0-" + (count - 1) + throttle));
        own.addAll(has(Special.HOLD) ? List.of("--hold") : List.of());
        own.addAll(has(Special.TEST_ONLY) ? List.of("--test-only") : List.of());
        return call(folder, "shard-%A-%a.log", own, Set.of("SBATCH_WAIT"));
    }

    /** Returns the call that submits the merge job, which must be on the cluster that Slurm chose for the array. */
    Sbatch.Call forMerge(Sbatch.Job array, Path folder) {
        List<String> own = new ArrayList<>(List.of("--dependency=afterany:" + array.number()));
        array.cluster().ifPresent(cluster -> own.add("--clusters=" + cluster));
        own.addAll(has(Special.WAIT) ? List.of("--wait") : List.of());
        return call(folder, "merge-%j.log", own, Set.of());
    }

    /** The last option wins in sbatch, so the user's options go after the defaults and before the required ones. */
    private Sbatch.Call call(Path folder, String logName, List<String> required, Set<String> hiddenVariables) {
        // Slurm expands a percent sign anywhere in a log's path, even in the working folder's name, so escape it.
        String log = folder.resolve("logs").toString().replace("%", "%%") + "/" + logName;
        List<String> words = new ArrayList<>();
        // An option also wins over a variable, so a default is left out if the user has set its variable.
        words.addAll(environment.containsKey("SBATCH_JOB_NAME") ? List.of() : List.of("--job-name=sandlab"));
        words.addAll(environment.containsKey("SBATCH_OUTPUT") ? List.of() : List.of("--output=" + log));
        words.add("--chdir=" + folder);
        words.addAll(common);
        words.add("--parsable");
        words.addAll(required);
        // If sandlab itself runs in a job, the new jobs must not mistake that job's memory for their own.
        Set<String> hidden = new HashSet<>(Set.of(ARRAY_VARIABLE, "SLURM_MEM_PER_NODE", "SLURM_MEM_PER_CPU"));
        hidden.addAll(hiddenVariables);
        return new Sbatch.Call(words, hidden);
    }
}
