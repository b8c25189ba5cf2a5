package sandlab.web;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sandlab.document.SavedSection;
import sandlab.document.ScenarioDocument;
import sandlab.io.ScenarioFile;
import sandlab.json.Json;
import sandlab.scenario.PaneLayout;
import sandlab.session.BlankWorld;
import sandlab.session.Draft;
import sandlab.session.Patterns;
import sandlab.session.Session;
import sandlab.session.Start;
import sandlab.session.Turns;
import sandlab.workspace.Setup;
import sandlab.workspace.SimulationLoop;

/**
 * Shows a {@link Session} in a web page. The page sends messages, and gets back JSON and pictures. A browser's worker has
 * one thread, which calls {@link #handle}, {@link #work} and {@link #publish} in turn.
 */
public final class Player {
    /** After stepping for this long, the worker looks for messages. */
    private static final long TURN_NANOS = 12_000_000;

    final Turns turns;
    private final Session session;
    private final Documents documents;
    private final Screen screen;
    private final RulesTab rules;
    private final Updates updates;
    private final DraftWriter drafts;

    /** {@code pageData} is the JSON that {@code WebPage} has put into the page. */
    public Player(String pageData) {
        documents = new Documents(Message.parse(pageData));
        turns = new Turns(setupOf(documents, documents.first()));
        session = turns.session();
        screen = new Screen(session);
        rules = new RulesTab(session, screen::colored);
        updates = new Updates(turns, screen, rules);
        session.course().offer(documents.lessons());
        drafts = new DraftWriter(turns);
        turns.catchUp();
        session.playback().playUnlessPrepared();
    }

    /** Carries out a message of the page. If that fails, the running world is not affected. */
    public void handle(String message) {
        attempt(() -> carryOut(Message.parse(message)));
    }

    /** Opens a scenario, a checkpoint or a pattern. The other files may be those that it paints from. */
    public void openFiles(List<Path> files) {
        attempt(() -> open(Documents.inFiles(files), "files"));
    }

    /** Takes the steps that are due, for a short while. */
    public void work() {
        turns.work(TURN_NANOS);
    }

    /** Returns the time until a step or a draft is due, or −1 if none will be. */
    public double millisUntilWork() {
        long nanos = Math.min(turns.nanosUntilWork(), drafts.nanosUntilDue());
        return nanos == SimulationLoop.NEVER ? -1 : nanos / 1e6;
    }

    /** Returns the draft that the page should keep from now on, "" if it should keep none, or null if nothing has changed. */
    public @Nullable String takeDraft() {
        try {
            return drafts.take().orElse(null);
        } catch (RuntimeException | Error failure) {
            session.report(failure);
            return null;
        }
    }

    /** Whether the page needs a new frame. */
    public boolean hasChanged() {
        return updates.isDue();
    }

    /** Draws a frame, and returns an {@code Update} of {@code messages.d.ts}. */
    public String publish(Canvases canvases) {
        turns.catchUp();
        try {
            updates.draw(canvases);
        } catch (RuntimeException | Error failure) {
            session.report(failure);
        }
        return updates.take();
    }

    private void carryOut(Message message) {
        switch (message.name()) {
            case "address" -> follow(Link.parse(message.text("fragment")));
            case "recover" -> recover(Draft.parse(message.text("draft")));
            case "start" -> start(message);
            case "new-world" ->
                open(
                        Documents.checked(
                                BlankWorld.of(message.text("name"), message.text("width"), message.text("height"))),
                        "new");
            case "control" -> rules.use(message.text("id"), message.text("value"));
            case "save" -> save();
            case "save-pattern" ->
                updates.put(
                        "file",
                        Json.members(
                                "name",
                                session.document().fileName() + "-step-"
                                        + session.frame().step() + ".rle",
                                "text",
                                Patterns.asRle(session) + "\n"));
            case "paste" ->
                Patterns.paste(session, message.text("text"))
                        .ifPresent(document -> updates.put("pasted", document.text()));
            case "link" -> link();
            case "arrange", "point-at-plot", "leave-plot", "click-plot" -> screen.handle(message);
            default -> Controls.carryOut(message, session);
        }
    }

    /** The message has the size of the room in which Play shows its world. */
    private void start(Message message) {

        Start way = message.choice("way", Start.values());
        way.prepare(session);
        open(
                switch (way) {
                    case PLAY -> BlankWorld.filling(message.number("width"), message.number("height"));
                    case LEARN -> documents.named(session.course().firstToDo());
                    case COMPARE -> documents.first();
                },
                "new");
    }

    private void follow(Link link) {
        session.clearProblems();
        documents.of(link).ifPresent(document -> open(document, "address"));
        link.step().ifPresent(step -> {
            if (session.frame().isRace()) { // Racing panes cannot go to a step.
                session.editor().changeSetup(setup -> setup.withLayout(PaneLayout.COMPARE));
            }
            session.playback().pauseAt(step);
        });
    }

    private void open(ScenarioDocument document, String origin) {
        session.playback().setPlaying(false);
        session.openSetup(old -> setupOf(documents, document));
        turns.catchUp();
        updates.put("opened", origin);
        session.playback().playUnlessPrepared();
    }

    private static Setup setupOf(Documents documents, ScenarioDocument document) {
        return Setup.of(document, documents.opensComparing(document));
    }

    private void recover(Draft draft) {
        session.editor().recover(() -> draft, opened -> updates.put("opened", "draft"), typed -> {});
    }

    private void link() {
        session.editor().withStoredWork(work -> {
            int step = turns.workspace().playhead().targetStep();
            updates.put(
                    "link",
                    Link.to(SavedSection.textThatFits(work.selfContained(), text -> Link.fits(text, step)), step));
        });
        turns.catchUp();
    }

    private void save() {
        session.editor().withStoredWork(work -> {
            String text = SavedSection.textThatFits(work.selfContained(), ScenarioFile::canBeOpened);
            updates.put("file", Json.members("name", session.document().fileName() + ".json", "text", text));
            session.editor().run(workspace -> workspace.markSaved(true));
        });
        turns.catchUp();
    }

    /** Each message acts on a session that knows the effect of the messages before it. */
    private void attempt(Runnable action) {
        updates.expectChange();
        try {
            if (!session.isSettled()) {
                turns.catchUp();
            }
            action.run();
        } catch (RuntimeException | Error failure) {
            session.report(failure);
        }
    }
}
