package sandlab.web;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.session.ScenarioEditor;
import sandlab.session.Session;
import sandlab.text.InputException;
import sandlab.walk.Subject;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.Setup;
import sandlab.workspace.Work;

/** Lets a {@link Walk} drive a session in this JVM, with the messages of the page. The session may have a window. */
public abstract class SessionSubject implements Subject {
    private final Session session;
    private RulesTab rules;

    /** Every problem so far. The session itself keeps only the latest. */
    private final List<String> problems = new CopyOnWriteArrayList<>();

    protected SessionSubject(Session session) {
        this.session = session;
        onOwnThread(() -> {
            session.problems().subscribe(problems::addAll);
            rules = new RulesTab(session, UnaryOperator.identity());
        });
    }

    /** Runs an action on the session's thread. */
    protected abstract void onOwnThread(Runnable action);

    /** Lets the session work until a condition holds, which is tested on its thread. */
    protected abstract void until(BooleanSupplier condition);

    @Override
    public boolean hasWindowControls() {
        return true;
    }

    @Override
    public void open(String text) {
        onOwnThread(() -> session.openSetup(old -> Setup.of(ScenarioDocument.parse("walk.json", text), false)));
    }

    @Override
    public void send(List<String> messages) {
        onOwnThread(() -> {
            messages.stream().map(Message::parse).forEach(this::carryOut);
        });
    }

    @Override
    public Seen settle(int steps) {
        var target = new AtomicInteger();
        until(session::isSettled);
        onOwnThread(() -> target.set(session.frame().step() + steps));
        until(() -> session.frame().step() >= target.get()
                || !session.playback().playing().get());
        onOwnThread(() -> session.playback().setPlaying(false));
        until(() -> session.isSettled() && !session.playback().isMoving());
        var seen = new AtomicReference<Seen>();
        onOwnThread(() -> session.editor()
                .withStoredWork(work -> session.editor().withHash((hash, step) -> {
                    PaneFrame first = session.frame().panes().get(0);
                    Optional<String> picture = Optional.of(Work.picture(first))
                            .filter(any -> first.stepProgress().isEmpty());
                    seen.set(new Seen(first.step(), hash, picture, work.text(), List.copyOf(problems)));
                })));
        until(() -> seen.get() != null || problems.toString().contains("A bug"));
        return Objects.requireNonNull(seen.get(), problems::toString);
    }

    private void carryOut(Message message) {
        ScenarioEditor editor = session.editor();
        switch (message.name()) {
            case "control" -> {
                try {
                    rules.use(message.text("id"), message.text("value"));
                } catch (InputException refused) {
                    session.report(refused);
                }
                rules.takeChange();
            }
            case "add-pane" -> editor.changeSetup(Setup::withPaneAdded);
            case "remove-pane" -> editor.changeSetup(setup -> setup.withPaneRemoved(message.integer("pane")));
            case "revise" -> editor.revise(Worlds.settings(message.text("set")));
            case "set-pane" -> {
                Setting change = Worlds.settings(message.text("set")).get(0);
                editor.changeSetup(setup -> setup.withValue(message.integer("pane"), change.path(), change.value()));
            }
            default -> Controls.carryOut(message, session);
        }
    }
}
