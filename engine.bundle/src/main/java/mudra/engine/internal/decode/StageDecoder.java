package mudra.engine.internal.decode;

import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.engine.internal.plan.Pipeline;
import mudra.motion.Sampler;
import mudra.motion.Timeline;

/** Samples a timeline, and runs a pipeline's stages over the sample. */
final class StageDecoder implements Decoder {
    private final Paradigm paradigm;
    private final Rig rig;
    private final double duration;
    private final Sampler sampler;
    private final Runnable checkLive;

    private final BoundStages steps;

    /**
     * Binds the stages.
     *
     * @param checkLive throws once the job is cancelled or closed
     */
    StageDecoder(Pipeline pipeline, Timeline timeline, Rig rig, Sampler sampler, boolean alive, Runnable checkLive) {
        this.paradigm = pipeline.paradigm();
        this.rig = rig;
        this.duration = timeline.clip().duration();
        this.sampler = sampler;
        this.checkLive = checkLive;
        steps = new BoundStages(pipeline, rig, alive ? new Life(paradigm, timeline::names) : null);
    }

    @Override
    public Paradigm paradigm() {
        return paradigm;
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Pose newPose() {
        return steps.newPose();
    }

    @Override
    public synchronized Pose decode(double time, Pose dest) {
        if (Double.isNaN(time)) {
            throw new IllegalArgumentException("decode needs a time");
        }
        steps.requireOwn(dest);
        checkLive.run();
        sampler.moveTo(time);
        return steps.run(sampler, time, dest);
    }
}
