package mudra.engine.internal.deploy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.engine.internal.plan.Supplied;
import org.jspecify.annotations.Nullable;

/** Decodes the probe frames, and knows at each moment whose stage is running. */
final class Probe {
    /** A stage, and the install number of its bundle. */
    record Running(String stage, long bundle) {}

    private volatile @Nullable Running running;

    /** Returns the stage that is running, or that threw or hung. */
    Optional<Running> running() {
        return Optional.ofNullable(running);
    }

    /** Returns a part as it is, or a stage with its results checked. */
    Supplied<?> watch(Supplied<?> part) {
        if (!(part.part() instanceof Stage stage)) {
            return part;
        }
        running = new Running(stage.getClass().getName(), part.installed());
        Stage watched = new Watched(this, stage, stage.id(), stage.phase(), part.installed());
        running = null;
        return new Supplied<>(watched, part.bundle(), part.version(), part.installed());
    }

    /** Decodes the rest pose, and one with every dimension at 0.5, on the reference rig. */
    void decode(Job job, String paradigm) {
        Key.Builder rest = Key.at(0);
        Key.Builder moved = Key.at(1);
        for (Dimension dimension : job.paradigm(paradigm).dimensions()) {
            rest.value(dimension.id(), dimension.defaultValue());
            moved.value(dimension.id(), 0.5);
        }
        Clip clip = new Clip("the probe", paradigm, List.of(rest.build(), moved.build()), List.of());
        Decoder decoder = job.decoder(clip, job.anatomy("reference"));
        decoder.decode(0, decoder.newPose());
        decoder.decode(1, decoder.newPose());
    }

    private static Optional<String> notFinite(Paradigm paradigm, Sample sample, Pose pose) {
        return Stream.of(
                        IntStream.range(0, paradigm.dimensions().size())
                                .filter(i -> !Double.isFinite(sample.value(i) + pose.value(i)))
                                .mapToObj(i -> "the dimension "
                                        + paradigm.dimensions().get(i).id()),
                        Stream.of(Bone.values())
                                .filter(pose.rig().skeleton()::has)
                                .filter(bone -> !pose.rotation(bone).isFinite()
                                        || !pose.position(bone).isFinite())
                                .map(bone -> "the bone " + bone),
                        pose.morphNames().stream()
                                .filter(morph -> !Double.isFinite(pose.morph(morph)))
                                .map(morph -> "the morph " + morph))
                .flatMap(found -> found)
                .findFirst();
    }

    private record Watched(Probe probe, Stage stage, String id, Stage.Phase phase, long bundle) implements Stage {
        Watched {
            if (id == null || phase == null) {
                throw Fault.refused("the stage " + stage.getClass().getName() + " has no id or no phase");
            }
        }

        @Override
        public Stage.Step bind(Paradigm paradigm, Rig rig) {
            Running self = new Running(id, bundle);
            probe.running = self;
            Stage.Step step = stage.bind(paradigm, rig);
            probe.running = null;
            return (sample, pose) -> {
                probe.running = self;
                step.apply(sample, pose);
                notFinite(paradigm, sample, pose).ifPresent(where -> {
                    throw Fault.refused("on the probe frame of " + paradigm.id() + ", the stage " + id()
                            + " gives NaN or infinity for " + where);
                });
                probe.running = null;
            };
        }
    }
}
