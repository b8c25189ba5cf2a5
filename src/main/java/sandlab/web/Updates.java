package sandlab.web;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sandlab.json.Json;
import sandlab.material.Materials;
import sandlab.session.Session;
import sandlab.session.Toolbox;
import sandlab.session.Turns;
import sandlab.text.Problem;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.Setup;

/** Collects what the page must be told, decides when it needs a frame, and makes that frame. */
final class Updates {
    private final Turns turns;
    private final Session session;
    private final Screen screen;
    private final RulesTab rules;

    /** The members of the next {@code Update} of {@code messages.d.ts}. */
    private final Map<String, Object> next = Json.members("menus", DocumentJson.menus());

    private boolean changed = true;
    private boolean refreshed;

    /** What the page's outline was made from. */
    private List<Object> outlined = List.of();

    /** Hashing a large world is slow, so the hash is kept with the run and the step that it belongs to. */
    private List<Object> hashed = List.of();

    private String hash = "";

    Updates(Turns turns, Screen screen, RulesTab rules) {
        this.rules = rules;
        this.turns = turns;
        this.screen = screen;
        session = turns.session();
        session.onFrame(this::expectChange);
        session.onRefresh(frame -> refreshed = true);
        Toolbox tools = session.toolbox();
        Stream.of(
                        tools.amount(),
                        tools.size(),
                        session.view().viewpoint(),
                        session.playback().playing())
                .forEach(choice -> choice.onChange(() -> refreshed = true));
        session.onOpen(document -> put(
                "warnings",
                session.setup().get().warnings().stream().map(Problem::toString).toList()));
        session.view().onAskForRules(() -> put("tab", "rules"));
        session.notice().onChange(() -> put("notice", session.notice().get()));
        session.problems().onChange(() -> {
            put("problems", session.problems().get());
            outlined = List.of(); // A slider whose value was refused must go back.
        });
    }

    void put(String key, Object value) {
        next.put(key, value);
        changed = true;
    }

    void expectChange() {
        changed = true;
    }

    boolean isDue() {
        return (changed || turns.needsFrame() || screen.isAnimated()) && !turns.hidesSeek();
    }

    void draw(Canvases canvases) {
        screen.drawPanes(canvases);
        if (session.playback().playing().get() && !refreshed && next.isEmpty() && !rules.hasChanged()) {
            return;
        }
        refreshed = false;
        Setup setup = session.setup().get();
        Materials colored = screen.colored(setup.scenario().materials());
        List<Object> source = List.of(setup.document(), setup.layout(), colored);
        if (!source.equals(outlined)) {
            outlined = source;
            put("outline", DocumentJson.of(setup, colored));
            rules.expectChange();
        }
        rules.takeChange().ifPresent(form -> put("rules", form));
        put("status", FrameJson.of(session, screen, session.playback().isMoving() ? "" : hash()));
        screen.drawPlots(canvases);
    }

    /** Returns the update as JSON, and starts the next one. */
    String take() {
        String update = Json.of(next).source();
        next.clear();
        changed = false;
        return update;
    }

    private String hash() {
        PaneFrame first = session.frame().panes().get(0);
        List<Object> state = List.of(first.runToken(), first.step());
        if (!state.equals(hashed)) {
            hash = turns.workspace().playhead().hash();
            hashed = state;
        }
        return hash;
    }
}
