package mudra.bench.decode;

import java.util.stream.Stream;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.contact.internal.ContactStage;
import mudra.contact.internal.clearance.ClearanceStage;
import mudra.decoder.internal.AffectStage;
import mudra.decoder.internal.ArmsStage;
import mudra.decoder.internal.BodyStage;
import mudra.decoder.internal.FaceStage;
import mudra.decoder.internal.GazeStage;
import mudra.decoder.internal.HandsStage;
import mudra.io.text.Problems;
import mudra.motion.Sampler;
import mudra.motion.Timeline;
import mudra.mouthing.internal.MouthingStage;

/** The stages of 2.1, made with {@code new} from the class path: no framework, plan, job or lock. */
final class DirectStages {
    private final Sampler sampler;
    private final int dimensions;
    private final Stage.Step affect;
    private final Stage.Step[] steps;

    DirectStages(Clip clip, Paradigm paradigm, Rig rig) {
        Problems problems = new Problems();
        sampler = new Sampler(new Timeline(clip, paradigm, Notes.IGNORED, problems), rig, problems);
        problems.throwIfAny();
        dimensions = paradigm.dimensions().size();
        affect = new AffectStage().bind(paradigm, rig);
        steps = Stream.of(
                        new BodyStage(),
                        new HandsStage(),
                        new ArmsStage(),
                        new FaceStage(),
                        new MouthingStage(),
                        new ContactStage(),
                        new ClearanceStage(),
                        new GazeStage())
                .map(stage -> stage.bind(paradigm, rig))
                .toArray(Stage.Step[]::new);
    }

    void decode(double time, Pose pose) {
        sampler.moveTo(time);
        pose.reset(time);
        affect.apply(sampler, pose);
        for (int i = 0; i < dimensions; i++) {
            pose.setValue(i, sampler.value(i));
        }
        for (Stage.Step step : steps) {
            step.apply(sampler, pose);
        }
        pose.settle();
    }
}
