package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sandlab.engine.Mode;
import sandlab.io.document.PreparedPane;
import sandlab.io.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.rule.Rules;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/**
 * The open scenario and the panes that show it. The single pane and the compared panes are both kept, so that switching
 * the layout loses neither.
 *
 * @param opened the document as it was opened, before any change
 */
public record Setup(
        ScenarioDocument opened,
        ScenarioDocument document,
        PaneSetup single,
        List<PaneSetup> compared,
        PaneLayout layout) {
    public static final int MIN_COMPARED = 2;
    public static final int MAX_COMPARED = PreparedPane.MAX_COUNT;
    private static final String ORIGIN = "pane settings";

    /** Creates the setup for a document. A document that defines panes opens as a comparison of them. */
    public static Setup of(ScenarioDocument document, boolean comparing) {
        List<PaneSetup> prepared = document.panes().stream()
                .map(pane -> PaneSetup.of(document, pane.caption(), pane.settings()))
                .toList();
        List<PaneSetup> modes = Stream.of(Mode.NAIVE, Mode.DIRTY_RECT)
                .map(mode -> PaneSetup.of(document, "", settingsFor(ORIGIN, "engine.mode", EnumNames.of(mode))))
                .toList();
        PaneLayout asked = comparing || !prepared.isEmpty() ? PaneLayout.COMPARE : PaneLayout.SINGLE;
        PaneLayout layout = document.view().layout().orElse(asked);
        PaneSetup single = PaneSetup.of(document, "", List.of());
        return new Setup(document, document, single, prepared.isEmpty() ? modes : prepared, layout);
    }

    /** Returns the overrides that set one value. Choosing the double-buffered scheme also unsets the order. */
    public static List<Setting> settingsFor(String origin, String path, String value) {
        var change = new Setting(origin, path, value);
        return value.equals(EnumNames.of(Rules.Scheme.DOUBLE_BUFFERED))
                ? List.of(change, new Setting(origin, "rules.order", Setting.UNSET))
                : List.of(change);
    }

    boolean isRace() {
        return layout == PaneLayout.RACE;
    }

    public boolean hasSeveralPanes() {
        return layout != PaneLayout.SINGLE;
    }

    /** Returns the panes that are on screen. */
    public List<PaneSetup> panes() {
        return hasSeveralPanes() ? compared : List.of(single);
    }

    public Scenario scenario() {
        return single.scenario();
    }

    /** Returns a pane's label for plots: its mode, with its letter in front if another pane has the same mode. */
    public String label(int pane) {
        String mode = panes().get(pane).mode();
        boolean repeated =
                panes().stream().filter(other -> other.mode().equals(mode)).count() > 1;
        return repeated ? letter(pane) + " " + mode : mode;
    }

    /** Returns a pane's caption, or its label if it has no caption. */
    public String title(int pane) {
        String caption = panes().get(pane).caption();
        return caption.isEmpty() ? label(pane) : caption;
    }

    public static String letter(int pane) {
        return Character.toString('A' + pane);
    }

    /** Returns the setup for another scenario. The compared panes are kept unless either scenario defines panes. */
    public Setup withDocument(ScenarioDocument other) {
        Setup fresh = of(other, hasSeveralPanes());
        if (!document.panes().isEmpty() || !other.panes().isEmpty()) {
            return fresh;
        }
        var panes = compared.stream().map(pane -> pane.withEngineOnly(other)).toList();
        return new Setup(
                other, other, fresh.single, panes, other.view().layout().orElse(layout));
    }

    /** Returns the setup for a changed scenario. The panes keep their overrides unless the document's panes changed. */
    Setup revisedTo(ScenarioDocument revised) {
        if (!PreparedPane.haveSameContents(document.panes(), revised.panes())) {
            Setup fresh = of(revised, hasSeveralPanes());
            return new Setup(opened, revised, fresh.single, fresh.compared, fresh.layout);
        }
        PaneSetup newSingle = single.withEngineOnly(revised);
        var panes = compared.stream().map(pane -> pane.revisedTo(revised)).toList();
        return new Setup(opened, revised, newSingle, panes, layout);
    }

    /** Returns the document that the inspector shows and edits. It includes the rule overrides of a single pane. */
    public ScenarioDocument editable() {
        return hasSeveralPanes() ? document : document.with(single.ruleOverrides());
    }

    /** Returns {@link #editable}, with the current panes added if opening the document would not recreate them. */
    public ScenarioDocument editableWithPanes() {
        return !hasSeveralPanes()
                        || PreparedPane.haveSameContents(
                                preparedPanes(), of(document, true).preparedPanes())
                ? editable()
                : document.withView(document.view().withPanes(preparedPanes(), layout));
    }

    /** Returns the rule overrides of all panes. A change to them counts as unsaved work. */
    List<String> ruleOverrides() {
        return Stream.concat(Stream.of(single), compared.stream())
                .flatMap(pane -> pane.ruleOverrides().stream())
                .map(setting -> setting.path() + "=" + setting.value())
                .toList();
    }

    /** Returns the compared panes in the form that a file stores. */
    public List<PreparedPane> preparedPanes() {
        return compared.stream()
                .map(pane -> new PreparedPane(pane.caption(), pane.settings()))
                .toList();
    }

    public Setup withLayout(PaneLayout next) {
        return new Setup(opened, document, single, compared, next);
    }

    public Setup withValue(int pane, String path, String value) {
        if (pane >= panes().size()) {
            return this;
        }
        PaneSetup changed = panes().get(pane).with(document, settingsFor(ORIGIN, path, value));
        return hasSeveralPanes()
                ? withCompared(list -> list.set(pane, changed))
                : new Setup(opened, document, changed, compared, layout);
    }

    /** Adds a copy of the last pane. If a single pane is shown, switches to the comparison instead. */
    public Setup withPaneAdded() {
        if (!hasSeveralPanes()) {
            return withLayout(PaneLayout.COMPARE);
        }
        return compared.size() < MAX_COMPARED ? withCompared(list -> list.add(list.get(list.size() - 1))) : this;
    }

    public Setup withPaneRemoved(int pane) {
        return compared.size() > MIN_COMPARED && pane < compared.size()
                ? withCompared(list -> list.remove(pane))
                : this;
    }

    private Setup withCompared(Consumer<List<PaneSetup>> change) {
        var list = new ArrayList<>(compared);
        change.accept(list);
        return new Setup(opened, document, single, List.copyOf(list), layout);
    }

    public List<Scenario> scenarios() {
        return panes().stream().map(PaneSetup::scenario).toList();
    }
}
