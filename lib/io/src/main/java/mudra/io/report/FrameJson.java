package mudra.io.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.json.Json;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes decoded frames as JSON Lines. */
public final class FrameJson {
    private final Paradigm paradigm;
    private final Rig rig;
    private final JsonGenerator json;
    private final List<HandGeometry> hands;
    private final Vector3d vector = new Vector3d();

    public FrameJson(Decoder decoder, JsonGenerator json) {
        this.paradigm = decoder.paradigm();
        this.rig = decoder.rig();
        this.json = json;
        hands = Side.BOTH.stream()
                .map(side -> new HandGeometry(decoder.rig().anatomy(), side))
                .toList();
    }

    public void writeLine(Pose pose) throws IOException {
        json.writeStartObject();
        json.writeNumberField("t", pose.time());
        json.writeStringField("paradigm", paradigm.id());
        json.writeObjectFieldStart("values");
        for (int i = 0; i < paradigm.dimensions().size(); i++) {
            Json.writeNumber(json, paradigm.dimensions().get(i).id(), pose.value(i));
        }
        json.writeEndObject();
        json.writeObjectFieldStart("points");
        for (RigPoint point : rig.points()) {
            writeVector(point.name(), pose.position(point, vector));
        }
        json.writeEndObject();
        writePalms(pose);
        writeBones(pose);
        writeMorphs(pose);
        Json.writeTexts(json, "notes", pose.notes());
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void writePalms(Pose pose) throws IOException {
        json.writeObjectFieldStart("palms");
        for (HandGeometry hand : hands) {
            Quaterniond palm = hand.palm(pose, new Quaterniond());
            json.writeObjectFieldStart(hand.side().letter());
            writeVector("fingers", palm.transform(vector.set(0, 1, 0)));
            writeVector("normal", palm.transform(vector.set(0, 0, 1)));
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void writeBones(Pose pose) throws IOException {
        json.writeObjectFieldStart("bones");
        for (Bone bone : Bone.ALL) {
            if (rig.skeleton().has(bone)) {
                Quaterniondc turn = pose.localRotation(bone);
                double sign = turn.w() < 0 ? -1 : 1;
                Json.writeNumbers(
                        json, bone.vrmName(), sign * turn.x(), sign * turn.y(), sign * turn.z(), sign * turn.w());
            }
        }
        json.writeEndObject();
    }

    private void writeMorphs(Pose pose) throws IOException {
        json.writeObjectFieldStart("morphs");
        for (int i = 0; i < pose.morphNames().size(); i++) {
            if (pose.morph(i) > 0) {
                Json.writeNumber(json, pose.morphNames().get(i), pose.morph(i));
            }
        }
        json.writeEndObject();
    }

    private void writeVector(String name, Vector3dc value) throws IOException {
        Json.writeNumbers(json, name, value.x(), value.y(), value.z());
    }
}
