package mudra.io.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.PluginStatus;
import mudra.api.base.Problem;
import mudra.api.base.Side;
import mudra.api.lexicon.Saying;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Gaze;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.rig.Calibration;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.json.Json;
import mudra.io.text.Text;
import org.joml.Vector3d;

/** The JSON that the commands print and the HTTP API answers with. */
public final class Reports {
    private Reports() {}

    public static void plugins(JsonGenerator json, List<PluginStatus> plugins) throws IOException {
        json.writeStartArray();
        for (PluginStatus plugin : plugins) {
            json.writeStartObject();
            json.writeStringField("file", plugin.file());
            json.writeStringField("bundle", plugin.bundle());
            json.writeStringField("version", plugin.version());
            json.writeStringField("state", plugin.state().name().toLowerCase(Locale.ROOT));
            json.writeStringField("reason", plugin.reason());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void registry(JsonGenerator json, Paradigm paradigm) throws IOException {
        json.writeStartObject();
        json.writeStringField("paradigm", paradigm.id());
        json.writeArrayFieldStart("dimensions");
        for (Dimension dimension : paradigm.dimensions()) {
            write(json, dimension);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("conditions");
        for (Condition condition : paradigm.conditions()) {
            json.writeStartObject();
            json.writeStringField("id", condition.id());
            json.writeStringField("definition", condition.definition());
            json.writeStringField("value", condition.value());
            Json.writeTexts(json, "choices", condition.choices());
            json.writeStringField("owner", condition.owner());
            json.writeStringField("stage", condition.stage());
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.writeTexts(json, "visemes", paradigm.visemes());
        Json.writeTexts(json, "gazes", Stream.of(Gaze.values()).map(Gaze::id).toList());
        Json.writeTexts(json, "emotions", paradigm.emotions());
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Dimension dimension) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", dimension.id());
        json.writeStringField("group", dimension.group());
        json.writeStringField(
                "side", Optional.ofNullable(dimension.side()).map(Side::letter).orElse("none"));
        json.writeStringField("definition", dimension.definition());
        json.writeStringField("low", dimension.low());
        json.writeStringField("high", dimension.high());
        Json.writeNumbers(json, "range", dimension.lowest(), 1);
        Json.writeNumber(json, "max", dimension.max());
        json.writeNumberField("dof", 1);
        json.writeBooleanField("affect", dimension.affect());
        Json.writeNumber(json, "default", dimension.defaultValue());
        json.writeStringField("part", dimension.part().id());
        json.writeEndObject();
    }

    public static void paradigms(JsonGenerator json, List<ParadigmStatus> paradigms) throws IOException {
        json.writeStartArray();
        for (ParadigmStatus paradigm : paradigms) {
            json.writeStartObject();
            json.writeStringField("id", paradigm.id());
            json.writeStringField("description", paradigm.description());
            json.writeBooleanField("ready", paradigm.ready());
            Json.writeTexts(json, "bundles", paradigm.bundles());
            json.writeArrayFieldStart("stages");
            for (ParadigmStatus.SuppliedStage stage : paradigm.stages()) {
                json.writeStartObject();
                json.writeStringField("id", stage.id());
                json.writeStringField("bundle", stage.bundle());
                json.writeStringField("version", stage.version());
                json.writeEndObject();
            }
            json.writeEndArray();
            Json.writeTexts(json, "waitingFor", paradigm.waitingFor());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void wardrobe(JsonGenerator json, List<WardrobeEntry> entries) throws IOException {
        json.writeStartArray();
        for (WardrobeEntry entry : entries) {
            json.writeStartObject();
            json.writeStringField("id", entry.id());
            json.writeStringField("slot", entry.slots().get(0));
            Json.writeTexts(json, "slots", entry.slots());
            json.writeStringField("description", entry.description());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** {@code rig} is the name by which the user knows the body. */
    public static void calibration(JsonGenerator json, String rig, String paradigm, Rig calibrated) throws IOException {
        Calibration calibration = calibrated.calibration();
        json.writeStartObject();
        json.writeStringField("rig", rig);
        json.writeStringField("paradigm", paradigm);
        Json.writeNumber(json, "shoulderWidth", calibration.shoulderWidth());
        json.writeBooleanField("conformant", calibration.conformant());
        Json.writeTexts(json, "notes", calibration.notes());
        json.writeObjectFieldStart("axes");
        for (Map.Entry<String, Calibration.Axis> axis : axes(calibration).entrySet()) {
            json.writeObjectFieldStart(axis.getKey());
            Json.writeNumber(json, "d", axis.getValue().distance());
            json.writeNumberField("r", axis.getValue().ratio());
            Json.writeNumber(json, "unit", axis.getValue().unit());
            json.writeBooleanField("calibrated", axis.getValue().calibrated());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeObjectFieldStart("points");
        for (RigPoint point : calibrated.points()) {
            Vector3d position = calibrated.anatomy().restPosition(point);
            json.writeObjectFieldStart(point.name());
            json.writeStringField("bone", point.bone().vrmName());
            Json.writeNumbers(json, "position", position.x, position.y, position.z);
            json.writeBooleanField("estimated", point.estimated());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    /** Writes the field {@code problems}. */
    public static void problems(JsonGenerator json, List<Problem> problems) throws IOException {
        json.writeArrayFieldStart("problems");
        for (Problem problem : problems) {
            json.writeStartObject();
            json.writeStringField("place", problem.place());
            json.writeStringField("cause", problem.cause());
            json.writeStringField("fix", problem.fix());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Writes the field {@code words}. */
    public static void words(JsonGenerator json, Saying saying) throws IOException {
        json.writeArrayFieldStart("words");
        for (Saying.Word word : saying.words()) {
            json.writeStartObject();
            json.writeStringField("text", word.text());
            json.writeStringField("how", Text.fold(word.how().name()));
            json.writeStringField("lexicon", word.lexicon());
            json.writeStringField("lacking", word.lacking());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Returns the axes by name, in order. */
    public static Map<String, Calibration.Axis> axes(Calibration calibration) {
        return new TreeMap<>(Map.of("x", calibration.x(), "y", calibration.y(), "z", calibration.z()));
    }
}
