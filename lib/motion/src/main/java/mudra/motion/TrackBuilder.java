package mudra.motion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import mudra.api.clip.Ease;

/** Joins tracks of one part, and poses between them, into one track. It starts at rest, and is filled in order of time. */
public final class TrackBuilder {
    /** A hold or a move that would last no longer than this, in seconds, is left out. */
    private static final double UNSEEN = 1e-4;

    private final PartLayout part;
    private final List<Stop> stops = new ArrayList<>();
    private final BitSet named = new BitSet();

    public TrackBuilder(PartLayout part) {
        this.part = part;
        stops.add(part.rest());
    }

    /**
     * Moves smoothly to a track's first stop at a time, and plays the track from there.
     *
     * @param standing whether the part stands still at that stop, as it does when the track plays alone
     */
    public void play(Track track, double start, double speed, boolean standing) {
        Track.put(stops, track.first().timed(start, Ease.SMOOTH, standing));
        track.stops().stream().skip(1).forEach(stop -> stops.add(stop.at(start + stop.time() / speed)));
        named.or(track.named);
        if (!part.isSparse()) {
            named.set(0, part.ids().size());
        }
    }

    /** Moves smoothly to a pose at a time, unless the track has already reached that time. */
    public void arrive(Stop pose, double time) {
        if (time > last().time() + UNSEEN) {
            stops.add(pose.timed(time, Ease.SMOOTH, false));
        }
    }

    /** Keeps the last pose until a time. */
    public void hold(double until) {
        arrive(last(), until);
    }

    /** Makes the part come to a stand at the last stop so far. */
    public void standStill() {
        Stop last = last();
        Track.put(stops, last.timed(last.time(), last.ease(), true));
    }

    public Track build() {
        return new Track(part, stops, (BitSet) named.clone());
    }

    private Stop last() {
        return stops.get(stops.size() - 1);
    }
}
