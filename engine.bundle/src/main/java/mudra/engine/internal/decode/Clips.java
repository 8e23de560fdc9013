package mudra.engine.internal.decode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Rig;
import mudra.engine.internal.plan.Pipeline;
import mudra.engine.internal.plan.Plan;
import mudra.io.text.Problems;
import mudra.motion.ClipEdits;
import mudra.motion.FaceLayer;
import mudra.motion.Sampler;
import mudra.motion.Timeline;

/**
 * Checks clips against their paradigms, combines them, and puts them on bodies.
 *
 * @param plans gives the job's plan, or throws once the job is cancelled
 */
public record Clips(Supplier<Plan> plans, Notes notes) {
    /** A clip that has been checked against a paradigm and a rig. */
    public record Bound(Pipeline pipeline, Timeline timeline, Rig rig, Sampler sampler) {}

    /** Returns a clip with no keys, in which a body is at rest. */
    public static Clip atRest(String name, String paradigm) {
        return new Clip(name, paradigm, List.of(), List.of());
    }

    public Plan plan() {
        return plans.get();
    }

    public Clip join(List<Clip> clips) {
        if (clips.isEmpty()) {
            throw new IllegalArgumentException("there is no clip to join");
        }
        if (clips.size() == 1) {
            return clips.get(0);
        }
        String common = commonParadigm(clips);
        return ClipEdits.join(timelines(clips, common));
    }

    public String commonParadigm(List<Clip> clips) {
        return ParadigmIds.common(clips, plan(), notes);
    }

    private List<Timeline> timelines(List<Clip> clips, String paradigm) {
        List<Timeline> timelines = new ArrayList<>();
        for (Clip clip : clips) {
            timelines.add(timeline(clip.withParadigm(paradigm)));
        }
        return timelines;
    }

    public Clip withFace(Clip clip, Clip face) {
        // The face has the same dimensions in every paradigm, so it takes that of the signs.
        return FaceLayer.over(timeline(clip), timeline(face.withParadigm(clip.paradigm())), notes);
    }

    public Timeline timeline(Clip clip) {
        return Timeline.of(clip, plan().pipeline(clip.paradigm(), clip.name()).paradigm(), notes);
    }

    public Bound bind(Clip clip, Anatomy anatomy) {
        return bind(clip, plan().pipeline(clip.paradigm(), clip.name()).calibrate(anatomy));
    }

    /** The rig must be calibrated under the clip's paradigm. */
    public Bound bind(Clip clip, Rig rig) {
        Pipeline pipeline = plan().pipeline(clip.paradigm(), clip.name());
        pipeline.doubts().forEach(notes::add);
        Problems problems = new Problems();
        Timeline timeline = new Timeline(clip, pipeline.paradigm(), notes, problems);
        Sampler sampler = new Sampler(timeline, rig, problems);
        problems.throwIfAny();
        return new Bound(pipeline, timeline, rig, sampler);
    }

    public void noteCalibration(Rig rig) {
        if (!rig.calibration().conformant()) {
            rig.calibration().notes().forEach(note -> notes.add(rig.anatomy().name(), note));
        }
    }

    /** Returns a decoder with no blinks or breathing. */
    public Decoder decoder(Clip clip, Anatomy anatomy) {
        return decoder(bind(clip, anatomy), false);
    }

    public Decoder decoder(Bound bound, boolean alive) {
        noteCalibration(bound.rig());
        return new StageDecoder(bound.pipeline(), bound.timeline(), bound.rig(), bound.sampler(), alive, this::plan);
    }
}
