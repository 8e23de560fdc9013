package mudra.engine.internal.decode;

import java.util.ArrayList;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.clip.Key;
import mudra.api.clip.PoseFeed;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.motion.Sampler;
import mudra.motion.Timeline;

/** Decodes one frame after another. All that it keeps is a timeline of one instant. */
public final class LivePoses implements PoseFeed {
    private final Rig rig;
    private final BoundStages steps;
    private final Runnable checkLive;
    private Timeline held;
    private double lastTime;

    /**
     * Starts from a clip with no keys.
     *
     * @param checkLive throws once the job is cancelled or closed
     */
    public LivePoses(Clips.Bound empty, boolean alive, Runnable checkLive) {
        this.rig = empty.rig();
        this.checkLive = checkLive;
        held = empty.timeline();
        steps = new BoundStages(empty.pipeline(), rig, alive ? new Life(held.paradigm(), this::isNamed) : null);
    }

    private synchronized boolean isNamed(int dimension) {
        return held.names(dimension);
    }

    @Override
    public Pose newPose() {
        return steps.newPose();
    }

    @Override
    public synchronized Pose decode(Key frame, Pose dest) {
        checkLive.run();
        double time = frame.time();
        String place = frame.place().isEmpty() ? "frame at " + seconds(time) : frame.place();
        if (!(time >= lastTime && Double.isFinite(time))) {
            throw new MudraException(
                    place,
                    "the feed has reached " + seconds(lastTime) + ", and cannot go to " + seconds(time),
                    "Give each frame a time in seconds that is no earlier than the last.");
        }
        // A job remembers each note so as not to repeat it, which an endless feed cannot afford.
        List<String> notes = new ArrayList<>();
        Problems problems = new Problems();
        Timeline next = held.then(frame.copyAt(0).place(place).build(), note -> notes.add(note.text()), problems);
        Sampler sampler = new Sampler(next, rig, problems);
        problems.throwIfAny();
        steps.requireOwn(dest);
        held = next;
        lastTime = time;
        sampler.moveTo(0);
        steps.run(sampler, time, dest);
        notes.forEach(dest::addNote);
        return dest;
    }

    private static String seconds(double time) {
        return (Double.isFinite(time) ? Numbers.format(time) : Double.toString(time)) + " s";
    }
}
