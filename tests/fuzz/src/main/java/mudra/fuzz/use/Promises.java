package mudra.fuzz.use;

import java.io.ByteArrayOutputStream;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import org.joml.Vector3d;

/** What must hold for whatever a parser has taken. */
final class Promises {
    private static final int MOMENTS = 6;

    private Promises() {}

    /** A clip's ids are checked when it is first used, so that may still refuse it. Nothing after that may. */
    static void survivesSaving(Job job, Clip clip) {
        Anatomy reference = job.anatomy("reference");
        decodesToNumbers(job.decoder(clip, reference));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        try {
            job.formats().write(clip, reference, FrameRate.DEFAULT, "saved.json", saved);
            decodesToNumbers(job.decoder(job.read(Source.of("saved.json", saved.toByteArray())), reference));
        } catch (MudraException e) {
            throw new AssertionError("a clip that plays was not saved and read back: " + e.getMessage(), e);
        }
    }

    /** Plays a sign with contacts on a body. */
    static void canSign(Job job, Anatomy body) {
        decodesToNumbers(job.decoder(sign(job), body));
    }

    static Clip sign(Job job) {
        return job.read(Targets.ROOT.resolve("examples/clips/thank-you.json"));
    }

    static void decodesToNumbers(Decoder decoder) {
        Pose pose = decoder.newPose();
        Vector3d place = new Vector3d();
        for (int moment = 0; moment <= MOMENTS; moment++) {
            decoder.decode(decoder.duration() * moment / MOMENTS, pose);
            for (Bone bone : Bone.ALL) {
                require(pose.rotation(bone).isFinite() && pose.position(bone).isFinite(), bone, pose);
            }
            for (RigPoint point : decoder.rig().points()) {
                require(pose.position(point, place).isFinite(), point.name(), pose);
            }
            List<String> morphs = pose.morphNames();
            for (int i = 0; i < morphs.size(); i++) {
                require(Double.isFinite(pose.morph(i)), morphs.get(i), pose);
            }
        }
    }

    private static void require(boolean finite, Object part, Pose pose) {
        if (!finite) {
            throw new AssertionError(part + " is not finite at " + pose.time() + " s");
        }
    }
}
