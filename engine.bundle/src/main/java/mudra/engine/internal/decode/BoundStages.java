package mudra.engine.internal.decode;

import java.util.stream.Stream;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.engine.internal.plan.Pipeline;
import org.jspecify.annotations.Nullable;

/** A pipeline's stages, bound to a rig. One thread runs them at a time. */
final class BoundStages {
    private final Paradigm paradigm;
    private final Rig rig;
    private final int dimensionCount;

    /** The steps that may change values, then those that read them. */
    private final Stage.Step[] affect;

    private final Stage.Step[] decoding;

    BoundStages(Pipeline pipeline, Rig rig, @Nullable Life life) {
        this.paradigm = pipeline.paradigm();
        this.rig = rig;
        dimensionCount = paradigm.dimensions().size();
        affect = Stream.concat(bind(pipeline, true), Stream.ofNullable(life)).toArray(Stage.Step[]::new);
        decoding = bind(pipeline, false).toArray(Stage.Step[]::new);
    }

    private Stream<Stage.Step> bind(Pipeline pipeline, boolean ofAffect) {
        return pipeline.stages().stream()
                .filter(stage -> (stage.phase() == Stage.Phase.AFFECT) == ofAffect)
                .map(stage -> stage.bind(paradigm, rig));
    }

    Pose newPose() {
        return new Pose(rig, paradigm.dimensions().stream().map(Dimension::id).toList(), paradigm.morphs());
    }

    @SuppressWarnings("ReferenceEquality")
    void requireOwn(Pose pose) {
        if (pose.rig() != rig) {
            throw new IllegalArgumentException("decode needs a pose from this decoder's newPose()");
        }
    }

    Pose run(Sample sample, double time, Pose dest) {
        dest.reset(time);
        for (Stage.Step step : affect) {
            step.apply(sample, dest);
        }
        for (int i = 0; i < dimensionCount; i++) {
            dest.setValue(i, sample.value(i));
        }
        for (Stage.Step step : decoding) {
            step.apply(sample, dest);
        }
        dest.settle();
        return dest;
    }
}
