package sandlab.web;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.material.CellValue;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.PlotChoice;
import sandlab.session.Command;
import sandlab.session.Playback;
import sandlab.session.Pointer;
import sandlab.session.RulePlace;
import sandlab.session.Session;
import sandlab.session.Toolbox;
import sandlab.session.tools.Tool;

/** Passes the page's clicks, keys and pointers on to the session. It decides nothing itself. */
final class Controls {
    private Controls() {}

    static void carryOut(Message message, Session session) {
        Playback playback = session.playback();
        Toolbox toolbox = session.toolbox();
        ScenarioDocument opened = session.setup().get().opened();
        switch (message.name()) {
            case "seek" -> playback.pauseAt(message.integer("step"));
            case "speed" ->
                playback.speed().set(message.number("value") == 0 ? Double.POSITIVE_INFINITY : message.number("value"));
            case "bookmark" -> session.stops().goTo(message.integer("index"));
            case "layout" ->
                session.editor().changeSetup(setup -> setup.withLayout(message.choice("layout", PaneLayout.values())));
            case "mode" ->
                session.editor()
                        .changeSetup(
                                setup -> setup.withValue(message.integer("pane"), "engine.mode", message.text("mode")));
            case "parameter" -> session.editor().reviseWith(document -> parameterChange(message, opened, document));
            case "next-page" -> session.lesson().clickNext(message.integer("clicks"));
            case "previous-page" -> session.lesson().back();
            case "repeat-page" -> session.lesson().repeat();
            case "answer" -> session.lesson().choose(message.text("choice"));
            case "overlay" -> session.view().showOverlay(message.choice("name", Overlay.values()), message.flag("on"));
            case "plot" -> session.view().plot().set(message.choice("name", PlotChoice.values()));
            case "enlarge" -> session.view().toggleLarge(message.choice("name", LargePlot.values()));
            case "pause" -> playback.setPlaying(false);
            case "tick" -> session.course().tick(List.of(StringUtils.split(message.text("names"))));
            case "point-at-rule" ->
                session.highlighting()
                        .rule
                        .set(Optional.of(new RulePlace(message.integer("stage"), message.integer("rule")))
                                .filter(place -> place.stage() >= 0));
            case "tool" -> toolbox.tool().set(message.choice("tool", Tool.values()));
            case "material" ->
                session.scenario().materials().named(message.text("name")).ifPresent(toolbox::pick);
            case "value" ->
                CellValue.named(session.scenario().automaton().values(), message.text("name"))
                        .ifPresent(toolbox::pick);
            case "amount" -> toolbox.typeAmount(message.text("text"));
            case "show" ->
                session.view().showChoices().stream()
                        .filter(message.text("name")::equals)
                        .forEach(session.view().show()::set);
            case "size" -> toolbox.size().set(message.integer("value"));
            case "key-down" -> session.keyboard().press(message.text("key"));
            case "key-up" -> session.keyboard().release(message.text("key"));
            case "all-keys-up" -> session.keyboard().releaseAll();
            case "hover", "leave", "press", "drag", "release", "zoom", "pan", "focus" -> point(message, session);
            default -> message.choice("do", Command.values()).run(session);
        }
    }

    private static void point(Message message, Session session) {
        Pointer pointer = session.pointer();
        switch (message.name()) {
            case "hover" -> pointer.hover(message.integer("pane"), message.position());
            case "press" ->
                pointer.press(
                        message.integer("pane"),
                        message.position(),
                        message.flag("erase") ? Pointer.Button.SECONDARY : Pointer.Button.PRIMARY);
            case "drag" -> pointer.drag(message.integer("pane"), message.position());
            case "release" -> pointer.release(message.flag("click"));
            case "zoom" -> pointer.zoom(message.number("factor"), message.position());
            case "pan" -> session.view().camera().pan(message.number("x"), message.number("y"));
            case "focus" -> pointer.choosePane(message.integer("pane"));
            default -> pointer.leave();
        }
    }

    /** A slider keeps the range that it had when the document was opened. Throws if the value would make the world too large for a browser. */
    private static List<Setting> parameterChange(Message message, ScenarioDocument opened, ScenarioDocument document) {
        List<Setting> change = opened.parameters().stream()
                .filter(parameter -> parameter.name().equals(message.text("name")))
                .findFirst()
                .map(parameter -> message.flag("typed")
                        ? parameter.typed(message.text("value"))
                        : parameter.movedTo(message.number("value")))
                .orElse(List.of());
        Documents.checked(document.with(change));
        return change;
    }
}
