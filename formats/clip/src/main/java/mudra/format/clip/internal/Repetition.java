package mudra.format.clip.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.kinematics.BodyFrame;
import mudra.motion.Stop;
import mudra.motion.Track;
import org.joml.Vector3d;

/** Expands one repeat. The parts that have a key in the stretch return to its start and play it again. */
final class Repetition {
    /** The way back takes as long as the stretch, up to so many seconds. */
    private static final double LONGEST_BACK = 0.3;

    private final Repeat repeat;
    private final PlainClip plain;
    private final List<Key> stretch;
    private final Key start;
    private final Key end;
    private final double back;
    private final double period;

    Repetition(Repeat repeat, PlainClip plain) {
        this.repeat = repeat;
        this.plain = plain;
        stretch = plain.clip().keys().subList(plain.countUpTo(repeat.from()), plain.countUpTo(repeat.to()));
        start = state(repeat.from());
        end = state(repeat.to());
        double length = repeat.to() - repeat.from();
        back = repeat.back().orElse(endsAsItStarts() ? 0 : Math.min(LONGEST_BACK, length));
        period = back + length;
    }

    /** Returns how much longer it makes the clip. */
    double seconds() {
        return repeat.times() * period;
    }

    long keyCount() {
        return (stretch.size() + 2L) * repeat.times();
    }

    /** Adds the keys that follow the stretch, which earlier repeats have delayed by so many seconds. */
    void addTo(List<Key> keys, double delay) {
        double to = repeat.to() + delay;
        keys.add(end.copyAt(to).build());
        for (int round = 1; round <= repeat.times(); round++) {
            double shift = round * period;
            keys.add(start.copyAt(to + (round - 1) * period + back).build());
            stretch.forEach(
                    key -> keys.add(key.copyAt(key.time() + delay + shift).build()));
            keys.add(end.copyAt(to + shift).build());
        }
    }

    /** Returns a key that holds the repeated parts as they are at a time. */
    private Key state(double time) {
        Key.Builder state = Key.at(time);
        for (Track track : plain.tracks().all()) {
            boolean repeated = track.upTo(repeat.to()).time() > repeat.from() + Track.SAME_TIME;
            if (repeated && !track.part().dimensions().isEmpty()) {
                track.write(stop(track, time), state);
            }
        }
        last(Key::viseme, time).ifPresent(state::viseme);
        last(Key::affect, time).ifPresent(state::affect);
        last(Key::gaze, time).ifPresent(state::gaze);
        return state.place(repeat.place()).build();
    }

    /** Between two keys that follow different points, the arm's place is the one that it has on the reference rig. */
    private Stop stop(Track track, double time) {
        if (track.upTo(time).sharesOrigin(track.from(time))) {
            return track.at(time);
        }
        Side side = track.part().side();
        Decoder decoder = plain.decoder();
        Pose pose = decoder.decode(time, decoder.newPose());
        double[] values = track.part().ids().stream()
                .mapToDouble(id -> pose.value(decoder.paradigm().indexOf(id)))
                .toArray();
        Vector3d wrist = BodyFrame.toBody(pose, pose.position(side.id("wrist")))
                .div(BodyFrame.reach(decoder.paradigm(), decoder.rig(), side));
        return track.part().rest().withValues(values).withVector(wrist);
    }

    /** Returns what the last key up to a time gave of a condition, if the stretch changes that condition. */
    private <T> Optional<T> last(Function<Key, Optional<T>> condition, double time) {
        Optional<T> found = Optional.empty();
        if (stretch.stream().map(condition).anyMatch(Optional::isPresent)) {
            for (int i = plain.countUpTo(time) - 1; i >= 0 && found.isEmpty(); i--) {
                found = condition.apply(plain.clip().keys().get(i));
            }
        }
        return found;
    }

    private boolean endsAsItStarts() {
        return start.values().entrySet().stream()
                        .allMatch(value ->
                                Math.abs(value.getValue() - end.values().getOrDefault(value.getKey(), 0.0)) < 1e-6)
                && start.anchors().equals(end.anchors())
                && start.contacts().equals(end.contacts())
                && (start.viseme().isEmpty() || start.viseme().equals(end.viseme()))
                && (start.affect().isEmpty() || start.affect().equals(end.affect()))
                && (start.gaze().isEmpty() || start.gaze().equals(end.gaze()));
    }
}
