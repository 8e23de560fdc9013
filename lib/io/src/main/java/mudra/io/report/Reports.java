package mudra.io.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.rig.Calibration;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.json.JsonObject;
import org.joml.Vector3d;

/** The JSON that the commands print and the HTTP API answers with. */
public final class Reports {
    private Reports() {}

    public static JsonObject registry(Paradigm paradigm) {
        return new JsonObject()
                .put("paradigm", paradigm.id())
                .put("dimensions", paradigm.dimensions().stream().map(Reports::dimension))
                .put("conditions", paradigm.conditions())
                .put("visemes", paradigm.visemes())
                .put("gazes", Stream.of(Gaze.values()).map(Gaze::id))
                .put("emotions", paradigm.emotions());
    }

    private static JsonObject dimension(Dimension dimension) {
        return new JsonObject()
                .put("id", dimension.id())
                .put("group", dimension.group())
                .put(
                        "side",
                        Optional.ofNullable(dimension.side()).map(Side::letter).orElse("none"))
                .put("definition", dimension.definition())
                .put("low", dimension.low())
                .put("high", dimension.high())
                .put("range", List.of(dimension.lowest(), 1.0))
                .put("max", dimension.max())
                .put("dof", 1)
                .put("affect", dimension.affect())
                .put("default", dimension.defaultValue())
                .put("part", dimension.part().id());
    }

    public static Stream<JsonObject> paradigms(List<ParadigmStatus> paradigms) {
        return paradigms.stream()
                .map(paradigm -> new JsonObject()
                        .put("id", paradigm.id())
                        .put("description", paradigm.description())
                        .put("ready", paradigm.ready())
                        .put("bundles", paradigm.bundles())
                        .put("stages", paradigm.stages())
                        .put("waitingFor", paradigm.waitingFor()));
    }

    public static Stream<JsonObject> wardrobe(List<WardrobeEntry> entries) {
        return entries.stream()
                .map(entry -> new JsonObject()
                        .put("id", entry.id())
                        .put("slot", entry.slots().get(0))
                        .put("slots", entry.slots())
                        .put("description", entry.description()));
    }

    /** {@code rig} is the name by which the user knows the body. */
    public static JsonObject calibration(String rig, String paradigm, Rig calibrated) {
        Calibration calibration = calibrated.calibration();
        JsonObject report = new JsonObject()
                .put("rig", rig)
                .put("paradigm", paradigm)
                .put("shoulderWidth", calibration.shoulderWidth())
                .put("conformant", calibration.conformant())
                .put("notes", calibration.notes());
        JsonObject axes = report.putObject("axes");
        axes(calibration)
                .forEach((name, axis) -> axes.putObject(name)
                        .put("d", axis.distance())
                        .put("r", BigDecimal.valueOf(axis.ratio()))
                        .put("unit", axis.unit())
                        .put("calibrated", axis.calibrated()));
        JsonObject points = report.putObject("points");
        for (RigPoint point : calibrated.points()) {
            Vector3d position = calibrated.anatomy().restPosition(point);
            points.putObject(point.name())
                    .put("bone", point.bone().vrmName())
                    .put("position", List.of(position.x, position.y, position.z))
                    .put("estimated", point.estimated());
        }
        return report;
    }

    /** Returns the axes by name, in order. */
    public static Map<String, Calibration.Axis> axes(Calibration calibration) {
        return new TreeMap<>(Map.of("x", calibration.x(), "y", calibration.y(), "z", calibration.z()));
    }
}
