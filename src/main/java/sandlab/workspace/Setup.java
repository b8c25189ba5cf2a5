package sandlab.workspace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.document.Bookmark;
import sandlab.document.PreparedPane;
import sandlab.document.SavedSection;
import sandlab.document.ScenarioDocument;
import sandlab.document.View;
import sandlab.document.Viewpoint;
import sandlab.engine.Mode;
import sandlab.json.Json;
import sandlab.json.JsonSplicer;
import sandlab.json.Setting;
import sandlab.rule.Rules;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.Problem;

/**
 * The open document, and the panes that it describes. The panes and the layout are always read from the document, so
 * every method that changes them changes the document's text and reads it again.
 *
 * @param opened the document as it was opened, before any change
 * @param saved the saved world of that document
 * @param document the current text. It has no overrides, and no saved world
 * @param single the pane of the layout "single", which runs the scenario itself
 * @param compared the panes of the other layouts. They are naive and dirty-rect if the document lists none
 * @param scene the position of the bookmark whose panes are shown in place of the view's own
 */
public record Setup(
        ScenarioDocument opened,
        SavedSection saved,
        ScenarioDocument document,
        PaneSetup single,
        List<PaneSetup> compared,
        PaneLayout layout,
        OptionalInt scene) {
    public static final int MIN_COMPARED = 2;
    public static final int MAX_COMPARED = PreparedPane.MAX_COUNT;
    private static final String ORIGIN = "pane settings";
    private static final List<PreparedPane> DEFAULT_PANES = Stream.of(Mode.NAIVE, Mode.DIRTY_RECT)
            .map(mode -> new PreparedPane("", settingsFor(ORIGIN, "engine.mode", EnumNames.of(mode))))
            .toList();

    /** Opens a document. {@code comparing} asks for a comparison, unless the document has its own layout. */
    public static Setup of(ScenarioDocument document, boolean comparing) {
        boolean addsLayout = document.panes().isEmpty()
                && comparing
                && document.view().layout().isEmpty();
        ScenarioDocument opened = addsLayout ? document.with(overridesFor(PaneLayout.COMPARE)) : document;
        Setup setup =
                read(opened, SavedSection.NONE, opened.withoutSavedWorld().reparsed(), List.of(), OptionalInt.empty());
        if (opened.member(SavedSection.KEY).isEmpty()) {
            return setup;
        }
        return new Setup(
                opened,
                SavedSection.read(setup.firstPaneOf(opened)),
                setup.document,
                setup.single,
                setup.compared,
                setup.layout,
                setup.scene);
    }

    /** Returns a document with the overrides of the first pane on screen. */
    ScenarioDocument firstPaneOf(ScenarioDocument whole) {
        return new PreparedPane("", panes().get(0).settings()).appliedTo(whole);
    }

    /** Returns the step at which the document opens. */
    public int openingStep() {
        return resumesSavedWorld()
                ? saved.step().orElseThrow()
                : opened.view().step().orElse(0);
    }

    /** Whether the document opens where its user stopped working. A lesson, a lecture and a task open at their start instead. */
    boolean resumesSavedWorld() {
        return saved.model().isPresent()
                && !isLessonOrLecture()
                && document.task().isEmpty();
    }

    boolean isLessonOrLecture() {
        return !document.notes().isEmpty() || bookmarks().stream().anyMatch(Bookmark::hasScene);
    }

    /** Returns what the user should be warned about: what migration has dropped, and the warnings about the current text. */
    public List<Problem> warnings() {
        return Stream.concat(opened.migrationNotes().stream(), document.warnings().stream())
                .toList();
    }

    /** {@code known} are panes of the same scenario, which need not be read again. */
    private static Setup read(
            ScenarioDocument opened,
            SavedSection saved,
            ScenarioDocument document,
            List<PaneSetup> known,
            OptionalInt scene) {
        View view = document.view();
        Optional<Bookmark> mark = scene.stream()
                .filter(i -> i < view.bookmarks().size())
                .mapToObj(view.bookmarks()::get)
                .filter(found -> found.layout().isPresent())
                .findFirst();
        List<PreparedPane> panes = mark.map(found -> found.view().panes())
                .filter(own -> !own.isEmpty())
                .orElse(view.panes().isEmpty() ? DEFAULT_PANES : view.panes());
        List<PaneSetup> compared =
                panes.stream().map(pane -> PaneSetup.of(document, pane, known)).toList();
        PaneSetup single = PaneSetup.of(document, new PreparedPane("", List.of()), known);
        PaneLayout layout = mark.flatMap(Bookmark::layout)
                .or(view::layout)
                .orElse(view.panes().isEmpty() ? PaneLayout.SINGLE : PaneLayout.COMPARE);
        return new Setup(
                opened, saved, document, single, compared, layout, mark.isPresent() ? scene : OptionalInt.empty());
    }

    /** Returns the overrides that set one value. Choosing the double-buffered scheme also unsets the order. */
    public static List<Setting> settingsFor(String origin, String path, String value) {
        var change = new Setting(origin, path, value);
        return value.equals(EnumNames.of(Rules.Scheme.DOUBLE_BUFFERED))
                ? List.of(change, new Setting(origin, "rules.order", Setting.UNSET))
                : List.of(change);
    }

    public static List<Setting> overridesFor(PaneLayout layout) {
        return List.of(View.override("layout", EnumNames.of(layout)));
    }

    boolean isRace() {
        return layout == PaneLayout.RACE;
    }

    public boolean hasSeveralPanes() {
        return layout != PaneLayout.SINGLE;
    }

    /** Whether the panes on screen race, or differ in how they are computed. */
    public boolean comparesEngines() {
        return View.comparesEngines(layout, preparedPanes());
    }

    /** Returns the panes that are on screen. */
    public List<PaneSetup> panes() {
        return hasSeveralPanes() ? compared : List.of(single);
    }

    public Scenario scenario() {
        return single.scenario();
    }

    public List<Scenario> scenarios() {
        return panes().stream().map(PaneSetup::scenario).toList();
    }

    public List<Bookmark> bookmarks() {
        return document.view().bookmarks();
    }

    /** Returns the positions of the bookmarks, sorted by step. */
    public List<Integer> bookmarksByStep() {
        return IntStream.range(0, bookmarks().size())
                .boxed()
                .sorted(Comparator.comparingInt(mark -> bookmarks().get(mark).step()))
                .toList();
    }

    /** Returns the position of the first bookmark at a step that has a scene. */
    public OptionalInt sceneAt(int step) {
        return IntStream.range(0, bookmarks().size())
                .filter(mark -> bookmarks().get(mark).step() == step
                        && bookmarks().get(mark).hasScene())
                .findFirst();
    }

    /** Returns the positions of a bookmark and of those before it, sorted by step. Its scene gets what it leaves out from them. */
    public List<Integer> bookmarksUpTo(int bookmark) {
        List<Integer> order = bookmarksByStep();
        return order.subList(0, order.indexOf(bookmark) + 1);
    }

    /** Of the bookmarks at some positions, returns the last one that has panes of its own. */
    public OptionalInt lastWithPanes(List<Integer> positions, boolean mayRace) {
        return positions.stream()
                .mapToInt(mark -> mark)
                .filter(mark -> bookmarks().get(mark).layout().isPresent()
                        && (mayRace || !bookmarks().get(mark).isRace()))
                .reduce((first, last) -> last);
    }

    /** Whether the document should wait at the step at which it opens: it has a saved world, a note there, a scene, or a task. */
    public boolean opensPaused(int step) {
        return resumesSavedWorld()
                || document.task().isPresent()
                || bookmarks().stream().anyMatch(Bookmark::hasScene)
                || document.notes().stream().anyMatch(note -> note.step() == step);
    }

    /** Returns the name of each pane on screen. See {@link PaneNames}. */
    public List<String> names() {
        return PaneNames.of(panes());
    }

    public static String letter(int pane) {
        return Character.toString('A' + pane);
    }

    /**
     * Opens another scenario. A file opens exactly as it was saved. A scenario of the gallery that has no view of its
     * own takes over this layout and the engine settings of these panes, so that one comparison can be tried on many.
     */
    public Setup followedBy(ScenarioDocument other) {
        Setup next = of(other, comparesEngines() && !other.isFromFile());
        boolean takesOver = !other.isFromFile() && other.view().equals(View.NONE) && comparesEngines();
        if (!takesOver || opened.view().panes().stream().anyMatch(pane -> !pane.equals(pane.withEngineOnly()))) {
            return next;
        }
        List<PreparedPane> panes = document.view().panes().stream()
                .map(pane -> pane.withEngineOnly().fittedTo(other))
                .toList();
        return of(
                next.opened.with(overridesFor(layout)).with(List.of(View.list("panes", PreparedPane.toJson(panes)))),
                false);
    }

    /** Returns the setup of a changed document. Throws if the document or one of its panes is invalid. */
    Setup revisedTo(ScenarioDocument changed) {
        ScenarioDocument revised = changed.withoutSavedWorld().reparsed();
        return read(opened, saved, revised, hasSameScenarioAs(revised) ? knownPanes() : List.of(), scene);
    }

    private List<PaneSetup> knownPanes() {
        return Stream.concat(Stream.of(single), compared.stream()).toList();
    }

    /** Returns a setup with the panes of a bookmark. Without a bookmark that has panes, it has the document's own. */
    Setup showing(OptionalInt bookmark) {
        return bookmark.equals(scene) ? this : read(opened, saved, document, knownPanes(), bookmark);
    }

    /** Makes the panes on screen the document's own, so that a change to them leaves their bookmark as it is. */
    private Setup withoutScene() {
        if (scene.isEmpty()) {
            return this;
        }
        ScenarioDocument changed = document.with(overridesFor(layout));
        changed = hasSeveralPanes()
                ? changed.with(List.of(View.list("panes", PreparedPane.toJson(preparedPanes()))))
                : changed;
        return read(opened, saved, changed.reparsed(), knownPanes(), OptionalInt.empty());
    }

    /** Returns the panes on screen as a bookmark stores them. A single pane is the scenario itself, so it is left out. */
    public List<PreparedPane> preparedPanes() {
        return hasSeveralPanes()
                ? compared.stream()
                        .map(pane -> new PreparedPane(pane.caption(), pane.settings()))
                        .toList()
                : List.of();
    }

    /**
     * Returns whether this setup differs from another only in spelling out its layout or its panes. That happens if the
     * user changes one of them and then changes it back.
     */
    boolean amountsTo(Setup other) {
        return layout == other.layout
                && scene.equals(other.scene)
                && Json.of(writtenPanes()).isSameAs(Json.of(other.writtenPanes()))
                && Json.of(View.itemsOf(document, "bookmarks"))
                        .isSameAs(Json.of(View.itemsOf(other.document, "bookmarks")))
                && Viewpoint.of(document).equals(Viewpoint.of(other.document))
                && document.view().step().equals(other.document.view().step())
                && hasSameScenarioAs(other.document)
                && JsonSplicer.commentsOf(document.text()).equals(JsonSplicer.commentsOf(other.document.text()));
    }

    private boolean hasSameScenarioAs(ScenarioDocument other) {
        return other.membersWithout(List.of("view")).equals(document.membersWithout(List.of("view")));
    }

    public Setup withLayout(PaneLayout next) {
        return next == layout ? this : withoutScene().with(overridesFor(next));
    }

    /** Changes one setting of a pane. The settings of a single pane are those of the scenario itself. */
    public Setup withValue(int pane, String path, String value) {
        if (pane >= panes().size()) {
            return this;
        }
        List<Setting> changes = settingsFor(ORIGIN, path, value);
        if (!hasSeveralPanes()) {
            return revisedTo(Revisions.withPanesFitted(document.with(changes)));
        }
        Json changed = compared.get(pane).with(document, changes).toJson();
        return withPanes(list -> list.set(pane, changed));
    }

    /** Adds a copy of the last pane, without its caption. If a single pane is shown, switches to the comparison instead. */
    public Setup withPaneAdded() {
        if (!hasSeveralPanes()) {
            return withLayout(PaneLayout.COMPARE);
        }
        return compared.size() < MAX_COMPARED
                ? withPanes(list -> list.add(
                        new PreparedPane("", compared.get(list.size() - 1).settings()).toJson()))
                : this;
    }

    public Setup withPaneRemoved(int pane) {
        return compared.size() > MIN_COMPARED && pane < compared.size() ? withPanes(list -> list.remove(pane)) : this;
    }

    public Setup withCaption(int pane, String caption) {
        if (!hasSeveralPanes() || pane >= compared.size()) {
            return this;
        }
        Json changed = new PreparedPane(caption, compared.get(pane).settings()).toJson();

        return withPanes(list -> list.set(pane, changed));
    }

    public Setup withBookmark(Bookmark mark) {
        return withBookmarks(items -> items.add(mark.toJson()));
    }

    /** Replaces or removes the bookmark at a position of {@link #bookmarks}. */
    public Setup withBookmarkReplaced(int position, Optional<Bookmark> mark) {
        return position >= bookmarks().size()
                ? this
                : withoutScene()
                        .withBookmarks(items -> mark.ifPresentOrElse(
                                changed -> items.set(position, changed.toJson()), () -> items.remove(position)));
    }

    private Setup withBookmarks(Consumer<List<Json>> change) {
        List<Json> items = new ArrayList<>(View.itemsOf(document, "bookmarks"));
        change.accept(items);
        return with(List.of(View.list("bookmarks", items)));
    }

    private Setup with(List<Setting> changes) {
        return revisedTo(document.with(changes));
    }

    private List<Json> writtenPanes() {
        List<Json> written = View.itemsOf(document, "panes");
        return written.isEmpty() ? PreparedPane.toJson(DEFAULT_PANES) : written;
    }

    private Setup withPanes(Consumer<List<Json>> change) {
        Setup own = withoutScene();
        List<Json> panes = new ArrayList<>(own.writtenPanes());
        change.accept(panes);
        return own.with(List.of(View.list("panes", panes)));
    }
}
