package mudra.engine.internal.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Calibrator;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.io.text.Numbers;

/**
 * Routes one job's calls of plugins' stages and calibrators through {@link PluginCall}s, and refuses a stage's NaN. Built-in ones stay as they are.
 *
 * @param plugins the install numbers of the job's plugins
 * @param calls makes a call from its subject and its plugin
 */
record WatchedParts(Set<Long> plugins, BiFunction<String, Long, PluginCall> calls) {
    Pipeline watch(Pipeline pipeline, Plan plan) {
        List<Supplied<Stage>> offered = plan.supplied(Stage.class);
        Calibrator calibrator = pipeline.calibrator();
        Calibrator watched = pluginOf(calibrator, plan.supplied(Calibrator.class))
                .<Calibrator>map(plugin -> new WatchedCalibrator(this, calibrator, calibrator.id(), plugin))
                .orElse(calibrator);
        List<Stage> stages = pipeline.stages().stream()
                .map(stage -> pluginOf(stage, offered)
                        .<Stage>map(plugin -> new WatchedStage(this, stage, stage.id(), stage.phase(), plugin))
                        .orElse(stage))
                .toList();
        return new Pipeline(pipeline.paradigm(), watched, stages, pipeline.doubts());
    }

    /** Compares by identity, so as not to run a plugin's {@code equals}. */
    @SuppressWarnings("ReferenceEquality")
    private <T> Optional<Long> pluginOf(T part, List<Supplied<T>> offered) {
        return offered.stream()
                .filter(supplied -> supplied.part() == part)
                .map(Supplied::installed)
                .filter(plugins::contains)
                .findFirst();
    }

    private static <T> T through(PluginCall call, Supplier<T> work) {
        call.enter();
        try {
            return work.get();
        } finally {
            call.leave();
        }
    }

    private record WatchedStage(WatchedParts parts, Stage stage, String id, Stage.Phase phase, long plugin)
            implements Stage {
        @Override
        public Stage.Step bind(Paradigm paradigm, Rig rig) {
            PluginCall call = parts.calls.apply("the stage " + id, plugin);
            Stage.Step step = through(call, () -> stage.bind(paradigm, rig));
            Bone[] bones = Stream.of(Bone.values()).filter(rig.skeleton()::has).toArray(Bone[]::new);
            int changeable =
                    phase() == Stage.Phase.AFFECT ? paradigm.dimensions().size() : 0;
            return (sample, pose) -> {
                call.enter();
                try {
                    step.apply(sample, pose);
                } finally {
                    call.leave();
                }
                if (!Double.isFinite(sum(sample, changeable, pose, bones))) {
                    throw new MudraException(
                            "paradigm " + paradigm.id(),
                            call.subject() + " gives NaN or infinity at " + Numbers.format(pose.time()) + " s",
                            "Mend its plugin, or choose another paradigm.");
                }
            };
        }

        /** Adds up what a stage can set. One number that is not finite spoils the sum, and would drop a limb from the picture. */
        private static double sum(Sample sample, int dimensions, Pose pose, Bone[] bones) {
            double sum = 0;
            for (int i = 0; i < dimensions; i++) {
                sum += sample.value(i);
            }
            for (Bone bone : bones) {
                sum += pose.localRotation(bone).lengthSquared();
            }
            for (int i = pose.morphNames().size() - 1; i >= 0; i--) {
                sum += pose.morph(i);
            }
            return sum;
        }
    }

    private record WatchedCalibrator(WatchedParts parts, Calibrator calibrator, String id, long plugin)
            implements Calibrator {
        @Override
        public Rig calibrate(Anatomy anatomy, Paradigm paradigm) {
            return through(
                    parts.calls.apply("the calibrator " + id, plugin), () -> calibrator.calibrate(anatomy, paradigm));
        }
    }
}
