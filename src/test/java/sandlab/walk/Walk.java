package sandlab.walk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Dice;
import sandlab.json.Json;
import sandlab.palette.Symbols;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Overlay;
import sandlab.scenario.PlotChoice;
import sandlab.scenario.Scenario;
import sandlab.session.tools.Tool;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;
import sandlab.workspace.Setup;

/**
 * Uses a session as a restless user would, by a seed. After each action it checks that no bug was reported, that the
 * world on screen is that of a fresh run of the saved file, and that no edit was lost.
 */
public final class Walk {
    /** The size of a pane, in pixels. A view with another size gets some of the clicks beside its world. */
    public static final int WIDTH = 400;

    public static final int HEIGHT = 300;

    private static final int ACTIONS = 24;

    /** The sliders change a material, a reaction, a drawn rule and the paint. */
    private static final String LABORATORY = """
            'parameters': {'n': {'value': 3, 'min': 1, 'max': 8}, 'p': {'value': 0.5, 'min': 0.1, 'max': 1, 'step': 0.1}},
            'world': {'temperature': 20, 'width': 40, 'height': 30}, 'engine': {'chunkSize': 8}, 'steps': 120,
            'materials': {'soot': {'like': 'sand', 'symbol': 'x', 'fall': 'p'}},
            'reactions': [{'cell': 'soot', 'meets': 'water', 'chance': 'p / 9', 'becomes': 'smoke'}],
            'stages': [{'rules': [{'before': ['x.'], 'after': ['.x'], 'chance': 'p / 4'}]}, {'set': {'dye': 'floor(dye + laplace(dye) / 5)', 'age': 'min(9, age + 1)'}}],
            'values': {'dye': {}, 'age': {'moves': true}},
            'paint': [{'material': 'water', 'rect': [0, 24, 40, 6]}], 'emitters': [{'material': 'soot', 'rect': [9, 0, 'n', 1], 'chance': 0.2}],
            'sinks': [{'rect': [30, 29, 10, 1]}], 'events': [{'step': 30, 'paint': [{'material': 'wood', 'rect': [4, 12, 9, 1]}]}],
            'probes': [{'name': 'all', 'measure': 'count', 'material': 'soot'}]""";

    private static final List<String> VARIANTS = List.of(
            "",
            ", 'bodies': [{'box': [4, 6], 'at': [20, 9], 'player': true}, {'circle': 3, 'at': [30, 5]}]",
            ", 'view': {'bookmarks': [{'step': 9, 'layout': 'compare', 'overlays': ['flow']}, {'step': 20, 'layout': 'race'}, {'step': 50, 'layout': 'single'}]}",
            ", 'task': {'mayChange': ['events'], 'goals': [{'step': 60, 'probe': 'all', 'atLeast': 5}]}",
            ", 'view': {'panes': [{'set': {'rules.scheme': 'in-place'}}, {'set': {'engine.wakeNeighbours': false}}, {}]}");
    /** Wood spreads to the left and the right, so the world grows again and again. */
    private static final String ENDLESS = LABORATORY
            .replace("'height': 30}", "'height': 30, 'edges': {'left': 'endless', 'right': 'endless'}}")
            .replace(
                    "'stages': [",
                    "'stages': [{'rules': [{'before': ['...W'], 'after': ['W..W'], 'chance': 0.2, 'symmetry': 'mirror'}]}, ");

    private static final List<String> LESSONS =
            List.of("1-one-grain", "2-two-grains", "3-scan-drift", "4-heading", "7-wake-up", "9-sand-rules", "10-life");

    /** Ways through the page's Rules tab, as controls with their values. A walk leaves some out, so that others come at a wrong time. */
    private static final String[] FORM_WAYS = {
        "part-rules add-stage rule-height=2 paint-before=0 paint-after=1 brush-empty paint-after=0 paint-before=1 rule-chance=0.1",
        "part-rules rule-0-0 add-count count-0-is-1 count-0-neighbours=4 rule-symmetry=mirror rule-width=3 rule-if=x>( rule-if=x>9",
        "part-rules stage-0-add paint-before=0 rule-up stage-0-schedule=blocks rule-enabled=false rule-remove stage-1-remove",
        "part-values add-value value-dye-initial=2 value-age-remove part-rules add-formulas stage-1-set-dye=dye/2 stage-2-set-dye-fade",
        "part-materials add-material entry-kind=powder entry-color=#102030 entry-lifetime=9 entry-density=heavy remove-material",
        "part-world world-name=Mine entry-seed=3 entry-levelling=false"
    };

    /** What an action may do to the saved edits. */
    private enum Effect {
        KEEPS,
        ADDS,
        MAY_REMOVE
    }

    private final int seed;
    private final Random random;
    private final Subject subject;
    private final List<String> log = new ArrayList<>();
    private Subject.Seen seen;
    private List<String> edits = List.of();

    private Walk(int seed, Subject subject) {
        this.seed = seed;
        this.subject = subject;
        random = new Random(Dice.mix(7, seed));
    }

    /** The seeds of the walks that a test takes. {@code -Dwalks=1000} asks for more, and {@code -Dwalks.from=N} for others. */
    public static IntStream seeds(int usual) {
        int first = Integer.getInteger("walks.from", 0);
        return IntStream.range(first, first + Integer.getInteger("walks", usual));
    }

    public static void take(int seed, Subject subject) {
        var walk = new Walk(seed, subject);
        try {
            walk.openAnother();
            IntStream.range(0, ACTIONS).forEach(action -> walk.act());
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                    "walk " + walk.seed + ": " + failure + "\nafter:\n" + String.join("\n", walk.log), failure);
        }
    }

    private void act() {
        switch (random.nextInt(23)) {
            case 20, 21, 22 ->
                check(
                        Effect.KEEPS,
                        random.nextInt(9),
                        Stream.of(any(FORM_WAYS).split(" "))
                                .filter(any -> random.nextInt(9) > 0)
                                .map(Walk::control)
                                .toList());
            case 0 -> openAnother();
            case 1 -> reopen();
            case 2, 3 -> check(Effect.KEEPS, 100 + random.nextInt(250), List.of("'speed', 'value': 0", "'play'"));
            case 4, 5 -> check(Effect.ADDS, 0, dab());
            case 6 -> check(Effect.ADDS, 0, joined(dab(), List.of("'undo'", "'redo'")));
            case 7 -> check(Effect.KEEPS, 0, joined(dab(), List.of("'undo'")));
            case 8, 9 ->
                check(
                        Effect.MAY_REMOVE,
                        0,
                        List.of(
                                any(
                                        "'undo'",
                                        "'undo'",
                                        "'redo'",
                                        "'clear-later-edits'",
                                        "'clear-edits'",
                                        "'make-start'"),
                                harmless()));
            case 10, 11 -> check(Effect.KEEPS, random.nextInt(9), gesture());
            case 12 ->
                check(
                        Effect.MAY_REMOVE,
                        0,
                        joined(
                                gesture().subList(0, 3),
                                List.of("'undo'", "'drag'" + position(), "'release', 'click': false")));
            default ->
                check(
                        Effect.KEEPS,
                        random.nextInt(40),
                        Stream.generate(this::harmless)
                                .limit(1 + random.nextInt(4))
                                .toList());
        }
    }

    /** Returns a message that removes no edit. */
    private String harmless() {
        int pane = random.nextInt(3);
        return switch (random.nextInt(17)) {
            case 0, 1 -> any("'step-back'", "'step-back'", "'step'", "'phase'", "'cell'", "'reset'", "'play'");
            case 2 -> "'seek', 'step': " + random.nextInt(random.nextBoolean() ? 400 : 20);
            case 3 ->
                any(
                        "'next-page', 'clicks': 1",
                        "'next-page', 'clicks': 1",
                        "'previous-page'",
                        "'repeat-page'",
                        "'answer', 'choice': 'One'");
            case 4 -> any("'next-stop'", "'last-stop'", "'difference'", "'bookmark', 'index': " + pane);
            case 5 -> "'layout', 'layout': " + any("'single'", "'compare'", "'compare'", "'race'");
            case 6 -> "'mode', 'pane': " + pane + ", 'mode': " + any("'naive'", "'dirty-rect'", "'bitwise'");
            case 7 ->
                "'parameter', 'typed': false, "
                        + any(
                                "'name': 'n', 'value': " + (1 + random.nextInt(8)),
                                "'name': 'p', 'value': 0." + (1 + random.nextInt(9)));
            case 8 ->
                "'overlay', 'on': " + random.nextBoolean() + ", 'name': '" + EnumNames.of(any(Overlay.values())) + "'";
            case 9 -> any("'zoom-in'", "'zoom-out'", "'fit'", "'plots'", "'follow-grain'", "'hover'" + position());
            case 10 ->
                "'key-down', 'key': "
                        + any("'Left'", "'Right'", "'D'", "'W'", "'Page Down'", "'Page Up'", "'L'", "'9'");
            case 12 ->
                any(
                        "'timings'",
                        "'large-plot'",
                        "'edit-rules'",
                        "'enlarge', 'name': '" + EnumNames.of(any(LargePlot.values())) + "'",
                        "'plot', 'name': '" + EnumNames.of(any(PlotChoice.values())) + "'");
            case 13, 14 -> control(any(any(FORM_WAYS).split(" ")));
            case 11 ->
                any(
                        "'all-keys-up'",
                        "'show', 'name': 'dye'",
                        "'show', 'name': 'materials'",
                        "'show', 'name': 'temperature'",
                        "'value', 'name': 'dye'",
                        "'value', 'name': 'age'",
                        "'amount', 'text': '50'");
            default ->
                any(
                        "'add-pane'",
                        "'remove-pane', 'pane': " + pane,
                        "'revise', 'set': 'seed=" + random.nextInt(9) + "'",
                        "'revise', 'set': 'rules.preset=" + any("natural", "physical", "sandfall") + "'",
                        "'set-pane', 'pane': " + pane
                                + any(", 'set': 'engine.chunkSize=16'", ", 'set': 'rules.slide=left-first'"));
        };
    }

    private static String control(String use) {
        return "'control', 'id': '" + StringUtils.substringBefore(use, "=") + "', 'value': '"
                + StringUtils.substringAfter(use, "=") + "'";
    }

    /** Returns the messages of a dab of paint that cannot be refused. */
    private List<String> dab() {
        return List.of(
                "'layout', 'layout': " + any("'single'", "'compare'"),
                "'tool', 'tool': 'brush'",
                "'material', 'name': " + any("'sand'", "'water'", "'stone'"),
                "'press', 'erase': false" + position(),
                "'release', 'click': true");
    }

    /** Returns a drag or a click with any tool. With the hand, a click selects a cell. */
    private List<String> gesture() {
        String start = position();
        boolean clicks = random.nextBoolean();
        Tool tool = random.nextBoolean() ? Tool.HAND : any(Tool.values());
        return List.of(
                "'tool', 'tool': '" + EnumNames.of(tool) + "'",
                "'press', 'erase': " + (random.nextInt(8) == 0) + start,
                "'drag'" + (clicks ? start : position()),
                "'release', 'click': " + clicks);
    }

    private String position() {
        return ", 'pane': " + random.nextInt(2) + ", 'x': " + (60 + random.nextInt(WIDTH - 120)) + ", 'y': "
                + random.nextInt(HEIGHT);
    }

    private void openAnother() {
        if (seed % 5 == 4 && log.isEmpty()) {
            log.add("open the endless world");
            subject.open(Worlds.document(ENDLESS).text());
            check(Effect.MAY_REMOVE, 0, List.of());
            return;
        }
        int choice = random.nextInt(VARIANTS.size() + 2);
        String name = choice < VARIANTS.size() ? VARIANTS.get(choice) : LESSONS.get(random.nextInt(LESSONS.size()));
        log.add("open " + name);
        subject.open(
                (choice < VARIANTS.size() ? Worlds.document(LABORATORY + name) : ScenarioDocument.open(name)).text());
        check(Effect.MAY_REMOVE, 0, List.of());
    }

    private void reopen() {
        log.add("reopen");
        subject.open(seen.saved());
        check(Effect.KEEPS, 0, List.of());
    }

    private void check(Effect effect, int steps, List<String> actions) {
        List<String> messages = actions.stream()
                .filter(action ->
                        subject.hasWindowControls() || !action.matches("'(add-pane|remove-pane|revise|set-pane)'.*"))
                .map(action -> ("{'do': " + action + "}").replace('\'', '"'))
                .toList();
        log.add(actions + " and " + steps + " steps");
        subject.send(messages);
        seen = subject.settle(steps);
        assertThat(seen.problems())
                .noneMatch(problem -> problem.contains("A bug in sandlab") || problem.contains("memory"));
        ScenarioDocument saved = ScenarioDocument.parse("saved", seen.saved());
        List<String> before = edits;
        edits = editsOf(saved);
        if (effect != Effect.MAY_REMOVE) {
            assertThat(edits)
                    .as("the edits")
                    .containsAll(before)
                    .hasSizeGreaterThanOrEqualTo(before.size() + (effect == Effect.ADDS ? 1 : 0));
        }
        compareWithFreshRun(
                Setup.of(saved.withoutSavedWorld(), false).scenarios().get(0));
    }

    private static List<String> editsOf(ScenarioDocument saved) {
        return saved.events().stream().map(Json::source).toList();
    }

    private void compareWithFreshRun(Scenario scenario) {
        try (var run = Simulation.start(scenario)) {
            Worlds.advance(run, seen.step() - run.step());
            assertThat(seen.hash()).as("the hash at step %d", seen.step()).isEqualTo(run.hash());
            // The screen already shows the edits of the next step.
            seen.picture()
                    .filter(any -> run.nextActions().isEmpty())
                    .ifPresent(picture -> assertThat(picture)
                            .isEqualTo(Symbols.rows(run.cells(), scenario.materials())
                                    .collect(Collectors.joining("\n"))));
        }
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
