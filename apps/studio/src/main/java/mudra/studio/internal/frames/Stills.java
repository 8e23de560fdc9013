package mudra.studio.internal.frames;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Base64;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Side;
import mudra.api.draw.Camera;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import mudra.api.video.Easel;
import mudra.api.video.FilmOptions;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.kinematics.BodyFrame;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Reply;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Single frames, with what an editor needs to put handles on them. */
record Stills(Mudra mudra, Exchange exchange, JobCache<Setup, CachedEasel> easels) {
    /** The paradigm counts by its identity, so that one that is new or newly tuned gets a new job at once. */
    record Setup(Look look, Framing framing, int size, Paradigm paradigm) {}

    /** An easel, with the notes that dressing its puppet gave. */
    record CachedEasel(Easel easel, RequestNotes notes) {}

    Reply draw(Call call) {
        JsonValue request = call.json();
        RequestNotes notes = new RequestNotes();
        try (Job job = mudra.job(notes)) {
            FilmRequest shown = FilmRequest.read(job, exchange, request, "t");
            double time = request.find("t").map(FilmRequest::time).orElse(0.0);
            FilmOptions options = shown.options();
            Paradigm paradigm = job.paradigm(shown.clip().paradigm());
            Setup setup = new Setup(options.look(), options.framing(), options.width(), paradigm);
            Function<CachedEasel, Reply> drawing = cached -> answer(cached, shown, time, paradigm, notes);
            return easels.use(setup, drawing).orElseGet(() -> {
                RequestNotes dressing = new RequestNotes();
                return easels.create(setup, dressing, own -> new CachedEasel(own.easel(options), dressing), drawing);
            });
        }
    }

    private Reply answer(CachedEasel cached, FilmRequest shown, double time, Paradigm paradigm, RequestNotes notes) {
        Easel easel = cached.easel();
        Picture picture = new Picture(easel.camera().width(), easel.camera().height());
        Pose pose = easel.draw(shown.clip(), time, picture, notes);
        cached.notes().all().forEach(notes::add);
        return Reply.json(json -> {
            json.writeStartObject();
            json.writeStringField(
                    "picture",
                    "data:" + Jpeg.TYPE + ";base64," + Base64.getEncoder().encodeToString(Jpeg.of(picture)));
            writePoints(json, easel, pose);
            json.writeObjectFieldStart("values");
            for (Dimension dimension : paradigm.dimensions()) {
                Json.writeNumber(json, dimension.id(), pose.value(dimension.id()));
            }
            json.writeEndObject();
            Json.writeNumber(json, "pixelsPerMetre", easel.camera().pixelsPerMetre());
            writeVector(json, "reach", BodyFrame.reach(paradigm, pose.rig(), Side.LEFT));
            writeWrists(json, paradigm, pose);
            exchange.writeNotes(json, notes.all());
            json.writeEndObject();
        });
    }

    private static void writePoints(JsonGenerator json, Easel easel, Pose pose) throws IOException {
        Camera camera = easel.camera();
        json.writeObjectFieldStart("points");
        for (RigPoint point : pose.rig().points()) {
            Vector3d drawn = easel.perspective().apply(pose.position(point, new Vector3d()));
            Json.writeNumbers(json, point.name(), camera.column(drawn.x), camera.row(drawn.y), drawn.z);
        }
        json.writeEndObject();
    }

    private static void writeWrists(JsonGenerator json, Paradigm paradigm, Pose pose) throws IOException {
        json.writeObjectFieldStart("wrists");
        for (Side side : Side.BOTH) {
            Vector3d fromNeck = BodyFrame.rotation(pose)
                    .transformInverseUnit(pose.position(side.id("wrist")).sub(pose.position("neck")));
            writeVector(json, side.letter(), fromNeck.div(BodyFrame.reach(paradigm, pose.rig(), side)));
        }
        json.writeEndObject();
    }

    private static void writeVector(JsonGenerator json, String field, Vector3dc vector) throws IOException {
        Json.writeNumbers(json, field, vector.x(), vector.y(), vector.z());
    }
}
