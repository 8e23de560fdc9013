package mudra.composer.internal.motion;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mudra.api.base.Side;
import mudra.kinematics.Palms;
import mudra.motion.PartLayout;
import mudra.motion.Stop;
import mudra.motion.Track;
import mudra.motion.TrackBuilder;
import org.joml.Vector3d;

/** Joins one part's tracks in the signs of a schedule, and decides what the part does between them. */
final class Transitions {
    /** From a sign to rest, and the same for a face and for lips. In seconds at a speed of 1. */
    private static final double FALL = 0.6;

    private static final double FADE = 0.25;
    private static final double CLOSE = 0.1;

    /** In a gap of more seconds than this, the signer rests. */
    private static final double LONGEST_HOLD = 1.2;

    /** A hand that is needed again within so many seconds waits before the body. */
    private static final double LONGEST_WAIT = 2;

    /** A gap of no more seconds than this comes from rounding, and is no pause. */
    private static final double NO_PAUSE = 1e-4;

    /** Keys closer than this, in seconds, are samples of a movement, which a transition may run into. */
    private static final double DENSE = 0.07;

    private final PartLayout part;
    private final boolean lips;
    private final Stop rest;
    private final TrackBuilder track;

    private Transitions(Track resting) {
        part = resting.part();
        lips = part.kind() == PartLayout.Kind.VISEME;
        rest = resting.first();
        track = new TrackBuilder(part);
        if (resting.isKeyed()) {
            track.play(resting, 0, 1, false);
        }
    }

    /** {@code resting} is the part's track at rest, and {@code own} gives its track in a step that uses it. */
    static Track join(Track resting, List<Schedule.Slot> slots, Function<Step, Optional<Track>> own) {
        return new Transitions(resting).join(slots, own);
    }

    private Track join(List<Schedule.Slot> slots, Function<Step, Optional<Track>> own) {
        int used = -1;
        Stop held = rest;
        for (int i = 0; i < slots.size(); i++) {
            Schedule.Slot slot = slots.get(i);
            Optional<Track> sign = own.apply(slot.step());
            if (sign.isPresent()) {
                if (used < 0) {
                    track.hold(slot.start() - riseTime(slot));
                } else {
                    bridge(slots.get(used), slot, used == i - 1, losesItsBase(held, slots.get(used), slot));
                }
                List<Stop> stops = sign.get().stops();
                boolean standing = stops.size() > 1 && stops.get(1).time() > DENSE;
                track.play(sign.get(), slot.start(), slot.speed(), standing);
                track.hold(slot.end());
                used = i;
                held = stops.get(stops.size() - 1);
            }
        }
        if (used >= 0) {
            Schedule.Slot last = slots.get(used);
            track.arrive(rest, last.end() + fall(last, used == slots.size() - 1));
        }
        return track.build();
    }

    /** Tells whether an arm ends on the other hand, which then leaves. Held through a pause, it would be dragged along. */
    private boolean losesItsBase(Stop held, Schedule.Slot from, Schedule.Slot to) {
        return Side.ofId(held.point())
                .filter(side -> side != part.side()
                        && from.step().motion().hands.containsKey(side)
                        && !to.step().motion().hands.containsKey(side))
                .isPresent();
    }

    private void bridge(Schedule.Slot from, Schedule.Slot to, boolean adjacent, boolean losesItsBase) {
        double gap = to.start() - from.end();
        double idle = gap - to.approach();
        // Lips that stood still in a pause would seem to be saying something.
        if (adjacent && idle <= (lips || losesItsBase ? NO_PAUSE : LONGEST_HOLD / Math.min(1, from.speed()))) {
            track.hold(to.start() - to.approach());
            return;
        }
        boolean waits = (!adjacent || losesItsBase) && gap < LONGEST_WAIT / Math.min(1, from.speed());
        Stop between = waits ? waiting() : rest;
        track.arrive(between, from.end() + Math.min(fall(from, adjacent), gap / 2));
        track.hold(to.start() - Math.min(riseTime(to), gap / 2));
    }

    private double riseTime(Schedule.Slot slot) {
        return (part.isManual() ? Schedule.RISE : lips ? CLOSE : FADE) / slot.speed();
    }

    /** A face has to be out of the next sign's way, unless the signer is going to rest. */
    private double fall(Schedule.Slot slot, boolean toRest) {
        return (lips ? CLOSE : part.isManual() || toRest ? FALL : FADE) / slot.speed();
    }

    /** Returns a loose hand before the lower ribs, clear of the other. */
    private Stop waiting() {
        return switch (part.kind()) {
            case ARM -> rest.withVector(new Vector3d(rest.vector().x, -0.72, 0.42));
            case PALM ->
                rest.withVector(Palms.valuesFor(
                        Side.LEFT,
                        new Vector3d(-0.35, -0.15, 0.92).normalize(),
                        new Vector3d(-0.85, -0.35, -0.38).normalize()));
            default -> rest;
        };
    }
}
