package sandlab.document;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.formula.Assignment;
import sandlab.formula.Term;
import sandlab.grid.Circle;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Polygon;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.json.Json;
import sandlab.material.Materials;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Sink;

/** Converts the user's edits to scenario events. Reading the events gives exactly the same edits again. */
final class EditWriter {
    private final Materials materials;

    EditWriter(Materials materials) {
        this.materials = materials;
    }

    /** Returns an event that holds one edit. Edits never share an event, as an event applies them in a fixed order. */
    Json event(Edit edit) {
        Map<String, Object> event = Json.members("step", edit.step());
        EditAction action = edit.action();
        if (action instanceof Paint.Patch patch) {
            Map<String, Object> paint = materialInShape(patch.material(), patch.shape(), "fill", patch.fill());
            patch.exactly().ifPresent(exactly -> paint.put("exactly", exactly.cells()));
            Map<String, Object> set = Json.members();
            for (Assignment one : patch.set()) {
                Object formula = one.formula().term() instanceof Term.Constant constant
                        ? (Object) constant.number()
                        : one.formula().toString();
                (one.value().isTemperature() ? paint : set).put(one.value().name(), formula);
            }
            if (!set.isEmpty()) {
                paint.put("set", set);
            }
            event.put("paint", List.of(paint));
        } else if (action instanceof Paint.Picture picture) {
            event.put("paint", List.of(picture(picture)));
        } else if (action instanceof Emitter emitter) {
            event.put("emitters", List.of(emitter(emitter)));
        } else if (action instanceof Sink sink) {
            event.put("sinks", List.of(sink(sink)));
        } else if (action instanceof EditAction.Flood flood) {
            Point cell = flood.cell();
            String material = materials.get(flood.material()).name();
            event.put("flood", Json.members("material", material, "at", List.of(cell.x(), cell.y())));
        } else if (action instanceof EditAction.Removal removal) {
            event.put("remove", List.of(removal.cell().x(), removal.cell().y()));
        } else if (action instanceof EditAction.Detonation detonation) {
            Point at = detonation.blast().at();
            event.put(
                    "blast",
                    Json.members(
                            "at",
                            List.of(at.x(), at.y()),
                            "radius",
                            detonation.blast().radius()));
        } else if (action instanceof EditAction.OnBodies onBodies) {
            event.putAll(command(onBodies.command()));
        } else {
            throw new IllegalArgumentException("cannot write the edit " + action);
        }
        return Json.of(event);
    }

    /** The legend names each symbol that is used, so that the picture stays the same if a material gets another symbol. */
    private Map<String, Object> picture(Paint.Picture picture) {
        Map<String, Object> legend = Json.members();
        new TreeMap<>(picture.legend()).forEach((symbol, id) -> {
            if (picture.rows().stream().anyMatch(row -> row.indexOf(symbol) >= 0)) {
                legend.put(String.valueOf(symbol), materials.get(id).name());
            }
        });
        return Json.members(
                "at", List.of(picture.at().x(), picture.at().y()), "legend", legend, "rows", picture.rows());
    }

    Map<String, Object> emitter(Emitter emitter) {
        Map<String, Object> members = materialInShape(emitter.material(), emitter.shape(), "chance", emitter.chance());
        if (emitter.from() > 0) {
            members.put("from", emitter.from());
        }
        if (emitter.until() != Emitter.FOREVER) {
            members.put("until", emitter.until());
        }
        return members;
    }

    static Map<String, Object> sink(Sink sink) {
        Map<String, Object> members = sink.name().isEmpty() ? Json.members() : Json.members("name", sink.name());
        members.putAll(shape(sink.shape()));
        if (sink.chance() < 1) {
            members.put("chance", sink.chance());
        }
        return members;
    }

    static List<Integer> numbersOf(Line line) {
        return List.of(
                line.from().x(), line.from().y(), line.to().x(), line.to().y());
    }

    static List<Integer> numbersOf(Rect rect) {
        return List.of(rect.x(), rect.y(), rect.width(), rect.height());
    }

    private static Map<String, Object> shape(Shape shape) {
        if (shape instanceof Line line) {
            return Json.members("line", numbersOf(line), "thickness", line.thickness());
        } else if (shape instanceof Circle circle) {
            return Json.members("circle", List.of(circle.centreX(), circle.centreY(), circle.radius()));
        } else if (shape instanceof Rect rect) {
            return Json.members("rect", numbersOf(rect));
        } else if (shape instanceof Polygon polygon) {
            return Json.members(
                    "polygon", polygon.corners().stream().map(EditWriter::pair).toList());
        }
        throw new IllegalArgumentException("cannot write the shape " + shape);
    }

    private Map<String, Object> materialInShape(int material, Shape shape, String shareKey, double share) {
        Map<String, Object> members = material == Paint.NOTHING
                ? Json.members()
                : Json.members("material", materials.get(material).name());
        members.putAll(shape(shape));
        if (share < 1) {
            members.put(shareKey, share);
        }
        return members;
    }

    private static Map<String, Object> command(BodyCommand command) {
        if (command instanceof BodyCommand.Drop drop) {
            return Json.members("bodies", List.of(body(drop)));
        } else if (command instanceof BodyCommand.Hold hold) {
            Map<String, Object> members =
                    Json.members("body", hold.body(), "at", pair(hold.at()), "speed", hold.speed());
            hold.angle().ifPresent(angle -> members.put("angle", angle));
            return Json.members("hold", members);
        } else if (command instanceof BodyCommand.Keys keys) {
            Stream<String> pressed =
                    Stream.of(keys.left() ? "left" : "", keys.right() ? "right" : "", keys.jump() ? "jump" : "");
            return Json.members("keys", pressed.filter(key -> !key.isEmpty()).toList());
        }
        return Json.members("release", ((BodyCommand.Release) command).body());
    }

    static Map<String, Object> body(BodyCommand.Drop drop) {
        Map<String, Object> members = Json.members("name", drop.name());
        if (drop.outline() instanceof Outline.Box box) {
            members.put("box", List.of(box.width(), box.height()));
        } else if (drop.outline() instanceof Outline.Disc disc) {
            members.put("circle", disc.radius());
        } else {
            List<Vec> corners = drop.outline().corners();
            members.put("polygon", corners.stream().map(EditWriter::pair).toList());
        }
        members.put("at", pair(drop.at()));
        members.put("angle", drop.angle());
        members.put("velocity", pair(drop.velocity()));
        members.put("density", drop.density());
        members.put("color", "#" + HexFormat.of().toHexDigits(drop.color()).substring(2));
        members.put("player", drop.player());
        if (!drop.material().isEmpty()) {
            members.put("material", drop.material());
        }
        return members;
    }

    private static List<Double> pair(Vec vec) {
        return List.of(vec.x(), vec.y());
    }
}
