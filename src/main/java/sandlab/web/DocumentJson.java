package sandlab.web;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sandlab.document.Viewpoint;
import sandlab.engine.Mode;
import sandlab.grid.Rect;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.ColorMap;
import sandlab.reader.Parameter;
import sandlab.reader.pattern.LifeStage;
import sandlab.scenario.Overlay;
import sandlab.scenario.Scenario;
import sandlab.session.rules.PictureCell;
import sandlab.session.tools.Tool;
import sandlab.session.tools.ToolSettings;
import sandlab.text.EnumNames;
import sandlab.workspace.Setup;

/** Describes what changes only with the document or the theme, as {@code Outline} of {@code messages.d.ts}. */
final class DocumentJson {
    private DocumentJson() {}

    /** {@code colored} are the scenario's materials, in the colours of the theme. */
    static Map<String, Object> of(Setup setup, Materials colored) {
        Scenario scenario = setup.scenario();
        Rect world = scenario.world().bounds();

        return Json.members(
                "name",
                scenario.name(),
                "description",
                scenario.description(),
                "isPattern",
                LifeStage.of(scenario.automaton(), scenario.space()).isPresent(),
                "width",
                world.width(),
                "height",
                world.height(),
                "layout",
                EnumNames.of(setup.layout()),
                "parameters",
                setup.document().parameters().stream()
                        .map(DocumentJson::parameter)
                        .toList(),
                "bookmarks",
                setup.bookmarks().stream()
                        .map(mark -> Json.members("step", mark.step(), "name", mark.name()))
                        .toList(),
                // A solid of its own is what an automaton is about, so it comes first.
                "materials",
                colored.nonEmpty().stream()
                        .sorted(Comparator.comparing(material -> !material.own() || material.canMove()))
                        .map(material -> Json.members("name", material.name(), "color", material.color()))
                        .toList(),
                "plots",
                Screen.plotsFor(scenario).stream()
                        .map(plot -> Json.members("name", EnumNames.of(plot), "title", plot.title()))
                        .toList(),
                "hasHeat",
                scenario.automaton().heat().isPresent(),
                "values",
                scenario.automaton().ownValues().stream()
                        .map(value -> Json.members(
                                "name",
                                value.name(),
                                "colors",
                                Stream.of(0f, 0.5f, 1f)
                                        .map(share -> ColorMap.of(value.look().colors())
                                                        .at(share)
                                                & 0xffffff)
                                        .toList()))
                        .toList());
    }

    /** Returns what the user can choose from, as {@code Menus} of {@code messages.d.ts}. */
    static Map<String, Object> menus() {
        return Json.members(
                "tools",
                Stream.of(Tool.values())
                        .map(tool -> Json.members(
                                "name", EnumNames.of(tool), "title", tool.title, "help", tool.help, "key", tool.key))
                        .toList(),
                "overlayGroups",
                Stream.of(Overlay.Group.values())
                        .map(group -> Json.members(
                                "name",
                                EnumNames.of(group),
                                "title",
                                group.title(),
                                "overlays",
                                group.overlays().stream()
                                        .filter(overlay -> overlay
                                                != Overlay.HEAT) // A browser's clock is too coarse to time a chunk.
                                        .map(overlay ->
                                                Json.members("name", EnumNames.of(overlay), "title", overlay.title()))
                                        .toList()))
                        .toList(),
                "modes",
                Stream.of(Mode.values()).map(EnumNames::of).toList(),
                "speeds",
                Viewpoint.SPEEDS.stream().map(DocumentJson::speed).toList(),
                "maxSize",
                ToolSettings.MAX_SIZE);
    }

    /** JSON has no infinity, so 0 stands for the highest speed. */
    static int speed(double stepsPerSecond) {
        return Double.isInfinite(stepsPerSecond) ? 0 : (int) stepsPerSecond;
    }

    static List<List<Map<String, Object>>> picture(List<List<PictureCell>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(DocumentJson::cell).toList())
                .toList();
    }

    static Map<String, Object> cell(PictureCell cell) {
        return Json.members(
                "colors",
                cell.materials().stream().map(Material::color).toList(),
                "mark",
                cell.mark(),
                "title",
                cell.describe());
    }

    private static Map<String, Object> parameter(Parameter parameter) {
        return Json.members(
                "name",
                parameter.name(),
                "value",
                parameter.value(),
                "min",
                parameter.min(),
                "max",
                parameter.max(),
                "step",
                parameter.step());
    }
}
