package sandlab.session.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.session.Session;
import sandlab.text.InputException;
import sandlab.text.Problem;

/**
 * The stages that the editor shows. It checks every change with the scenario's own reader, and writes what is valid
 * into the document. An invalid rule stays here as an unfinished one. Any other invalid change is refused.
 */
public final class StageDrafts {
    private static final String KEY = "stages";

    /** A problem's message starts with the path of the value. The groups are the stage, the rule, and the reason. */
    private static final Pattern PATH = Pattern.compile("stages\\W(\\d+)(?:\\W+rules\\W(\\d+))?\\S*: (.*)");

    private final Session session;
    private final Runnable onChange;

    /** Earlier versions that differ only in unfinished rules. The document's own history cannot restore those. */
    private final Deque<List<StageDraft>> unsavedVersions = new ArrayDeque<>();

    private List<StageDraft> stages = List.of();
    private ScenarioDocument document;
    private ScenarioDocument opened;
    private Map<Integer, String> refusals = Map.of();

    /** The sliders that the change which is being made needs. */
    private List<Setting> newSliders = List.of();

    private int changesUnderWay;
    private long revision;

    public StageDrafts(Session session, Runnable onChange) {
        this.session = session;
        this.onChange = onChange;
        document = session.document();
        opened = session.setup().get().opened();
    }

    /** Starts to follow the document. */
    public void start() {
        session.setup().onChange(() -> {
            if (!opened.equals(session.setup().get().opened())) {
                opened = session.setup().get().opened();
                stages = List.of();
                unsavedVersions.clear();
            }
            follow(session.document());
        });
        session.onRefresh(frame -> {
            if (revision != frame.timeline().revision()) {
                revision = frame.timeline().revision();
                unsavedVersions.clear();
            }
        });
        session.editor().beforeUndo(this::undoUnsaved);
        follow(document);
    }

    public List<StageDraft> stages() {
        return stages;
    }

    /** Why the last change of a stage was refused, or "". */
    public String refusal(int stage) {
        return refusals.getOrDefault(stage, "");
    }

    public void changeRule(int stage, int rule, UnaryOperator<RuleDraft> change) {
        changeStage(stage, old -> old.withRules(rules -> rules.set(rule, change.apply(rules.get(rule)))));
    }

    /** Gives a rule a formula as its chance, and adds the formula's sliders. Together they are one step for Undo. */
    public void setChance(int stage, int rule, Function<ChanceFormulas, ChanceFormulas.Choice> choose) {
        ChanceFormulas.Choice choice = choose.apply(
                new ChanceFormulas(document, stages.get(stage).rules().get(rule)));
        newSliders = choice.sliders();
        try {
            changeRule(stage, rule, old -> old.changed(json -> Written.with(json, "chance", choice.formula())));
        } finally {
            newSliders = List.of();
        }
    }

    public void changeStage(int stage, UnaryOperator<StageDraft> change) {
        refusals = Map.of(stage, attempt(Written.changed(stages, all -> all.set(stage, change.apply(all.get(stage))))));
        onChange.run();
    }

    public void changeStages(Consumer<List<StageDraft>> change) {
        refusals = Map.of();
        attempt(Written.changed(stages, change));
        onChange.run();
    }

    /** Makes a change, or returns the reason why it is refused. */
    private String attempt(List<StageDraft> wanted) {
        List<Problem> problems =
                problemsOf(wanted.stream().map(StageDraft::shown).toList());
        List<StageDraft> next = judged(wanted, problems);
        List<Json> saved = savedOf(next);
        Optional<Problem> obstacle = problems.isEmpty()
                ? Optional.empty()
                : problemsOf(saved).stream().findFirst();
        if (obstacle.isPresent()) {
            String reason = "Not changed. " + located(obstacle.get());
            session.notice().set(reason);
            return reason;
        }
        if (!newSliders.isEmpty() || !Json.of(saved).isSameAs(Json.of(savedOf(stages)))) {
            write(saved);
        } else if (!shownOf(next).isSameAs(shownOf(stages))) {
            unsavedVersions.push(stages);
        }
        stages = next;
        return "";
    }

    /** Marks the rules that have a problem as unfinished, and all others as ready for the document. */
    private static List<StageDraft> judged(List<StageDraft> wanted, List<Problem> problems) {
        Map<List<Integer>, String> reasons = new HashMap<>();
        for (Problem problem : problems) {
            Matcher path = PATH.matcher(problem.message());
            if (path.matches() && path.group(2) != null) {
                reasons.putIfAbsent(
                        List.of(Integer.valueOf(path.group(1)), Integer.valueOf(path.group(2))), path.group(3));
            }
        }
        return IntStream.range(0, wanted.size())
                .mapToObj(stage -> wanted.get(stage).withRules(rules -> {
                    for (int i = 0; i < rules.size(); i++) {
                        RuleDraft rule = rules.get(i);
                        String reason = reasons.get(List.of(stage, i));
                        rules.set(
                                i,
                                reason == null
                                        ? RuleDraft.of(rule.shown())
                                        : new RuleDraft(rule.shown(), rule.saved(), advice(rule, reason)));
                    }
                }))
                .toList();
    }

    /** The reader's messages are about text. For the usual unfinished states, this says what to click instead. */
    private static String advice(RuleDraft rule, String reason) {
        if (rule.anchor().isEmpty()) {
            return "It changes nothing. Paint a cell of After so that it differs from Before.";
        }
        boolean lacksNumber = rule.counts().stream()
                .anyMatch(count -> Written.oneOrList(count, "is").isEmpty());
        return lacksNumber ? "Choose how many neighbours there may be." : StringUtils.capitalize(reason) + ".";
    }

    private static String located(Problem problem) {
        Matcher path = PATH.matcher(problem.message());
        if (!path.matches()) {
            return problem.message();
        }
        String rule = path.group(2) == null ? "" : "rule " + (Integer.parseInt(path.group(2)) + 1) + ": ";
        return StringUtils.capitalize(rule + path.group(3)) + ".";
    }

    private List<Problem> problemsOf(List<Json> written) {
        try {
            document.withoutCheckpoint().with(settingsFor(written)).scenario();
            return List.of();
        } catch (InputException e) {
            return e.problems();
        }
    }

    private void write(List<Json> saved) {
        unsavedVersions.clear();
        changesUnderWay++;
        document = document.with(newSliders);
        session.editor().revise(settingsFor(saved));
        session.editor().withWork(work -> {
            changesUnderWay--;
            follow(work.document());
        });
    }

    /** Shows the stages of a document. A stage that is the same there keeps its unfinished rules. */
    private void follow(ScenarioDocument next) {
        if (changesUnderWay > 0) {
            return; // The document does not have the latest clicks yet.
        }
        document = next;
        List<StageDraft> unmatched = new ArrayList<>(stages);
        List<StageDraft> matched = new ArrayList<>();
        for (Json written : next.member(KEY).map(Json::items).orElse(List.of())) {
            Optional<StageDraft> same = unmatched.stream()
                    .filter(stage -> stage.saved().isSameAs(written))
                    .findFirst();
            same.ifPresent(unmatched::remove);
            matched.add(same.orElseGet(() -> StageDraft.of(written)));
        }
        if (unmatched.stream().flatMap(stage -> stage.rules().stream()).anyMatch(RuleDraft::isUnfinished)) {
            session.notice().set("An unfinished rule was dropped, because its stage has changed");
        }
        stages = List.copyOf(matched);
        refusals = Map.of();
        onChange.run();
    }

    private boolean undoUnsaved() {
        if (unsavedVersions.isEmpty()) {
            return false;
        }
        stages = unsavedVersions.pop();
        onChange.run();
        return true;
    }

    private static List<Json> savedOf(List<StageDraft> all) {
        return all.stream().map(StageDraft::saved).toList();
    }

    private static Json shownOf(List<StageDraft> all) {
        return Json.of(all.stream().map(StageDraft::shown).toList());
    }

    private List<Setting> settingsFor(List<Json> written) {
        var setting = new Setting(
                Written.ORIGIN,
                KEY,
                written.isEmpty() ? Setting.UNSET : Json.of(written).source());
        return Stream.concat(newSliders.stream(), Stream.of(setting)).toList();
    }
}
