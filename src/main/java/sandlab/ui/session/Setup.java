package sandlab.ui.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sandlab.engine.Mode;
import sandlab.io.ScenarioDocument;
import sandlab.scenario.Scenario;

/** The open scenario and the panes that show it. Both layouts are kept, so that switching loses neither. */
public record Setup(ScenarioDocument document, PaneSetup single, List<PaneSetup> compared, boolean comparing) {
    public static final int MIN_COMPARED = 2;
    public static final int MAX_COMPARED = 4;

    private static final String MODE = "engine.mode";

    public static Setup of(ScenarioDocument document, boolean comparing) {
        return new Setup(
                document,
                PaneSetup.of(document, Map.of()),
                Stream.of(Mode.NAIVE, Mode.DIRTY_RECT)
                        .map(mode -> PaneSetup.of(document, Map.of(MODE, mode.toString())))
                        .toList(),
                comparing);
    }

    /** The panes on screen. */
    public List<PaneSetup> panes() {
        return comparing ? compared : List.of(single);
    }

    public Scenario scenario() {
        return single.scenario();
    }

    /** A pane's name in plots: its mode, and its letter too where modes repeat. */
    public String label(int pane) {
        String mode = panes().get(pane).mode();
        boolean repeated =
                panes().stream().filter(other -> other.mode().equals(mode)).count() > 1;
        return repeated ? letter(pane) + " " + mode : mode;
    }

    public static String letter(int pane) {
        return Character.toString('A' + pane);
    }

    /** Another scenario in the same panes. */
    public Setup withDocument(ScenarioDocument other) {
        return new Setup(
                other,
                PaneSetup.of(other, Map.of()),
                compared.stream()
                        .map(pane -> PaneSetup.of(other, pane.overrides()))
                        .toList(),
                comparing);
    }

    public Setup withComparing(boolean compare) {
        return new Setup(document, single, compared, compare);
    }

    public Setup withValue(int pane, String path, String value) {
        if (pane >= panes().size()) {
            return this;
        }
        var overrides = new HashMap<>(panes().get(pane).overrides());
        overrides.put(path, value);
        PaneSetup changed = PaneSetup.of(document, overrides);
        return comparing
                ? withCompared(list -> list.set(pane, changed))
                : new Setup(document, changed, compared, false);
    }

    /** Adds a copy of the last pane; or, from a single pane, starts comparing. */
    public Setup withPaneAdded() {
        boolean grows = comparing && compared.size() < MAX_COMPARED;
        return grows ? withCompared(list -> list.add(list.get(list.size() - 1))) : withComparing(true);
    }

    public Setup withPaneRemoved(int pane) {
        return compared.size() > MIN_COMPARED && pane < compared.size()
                ? withCompared(list -> list.remove(pane))
                : this;
    }

    private Setup withCompared(Consumer<List<PaneSetup>> change) {
        var list = new ArrayList<>(compared);
        change.accept(list);
        return new Setup(document, single, List.copyOf(list), true);
    }

    List<Scenario> scenarios() {
        return panes().stream().map(PaneSetup::scenario).toList();
    }
}
