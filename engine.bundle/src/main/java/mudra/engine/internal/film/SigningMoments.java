package mudra.engine.internal.film;

import java.util.BitSet;
import java.util.List;
import mudra.api.base.FrameRate;
import mudra.api.base.Side;
import mudra.api.clip.Mark;
import org.joml.Vector3dc;

/** Finds the moments at which each hand signs, as against those at which it rests, rises or sinks. */
final class SigningMoments {
    /** In hand lengths from its place of rest: a wrist nearer than the first rests, and one beyond the second is up. */
    private static final double MOVED = 0.25;

    private static final double UP = 1.05;

    private final FrameRate rate;
    private final List<Wrist> wrists;

    /** One wrist's course. A bit stands for a sample. */
    private static final class Wrist {
        final BitSet moved = new BitSet();
        final BitSet up = new BitSet();
        /** Whether it is higher, or lower, than in the sample before. */
        final BitSet rises = new BitSet();

        final BitSet sinks = new BitSet();
        double height;
    }

    private int samples;

    SigningMoments(FrameRate rate) {
        this.rate = rate;
        wrists = Side.BOTH.stream().map(side -> new Wrist()).toList();
    }

    /** Takes a wrist's place in a sample, from its place of rest and in hand lengths. */
    void add(Side side, int sample, Vector3dc fromRest) {
        Wrist wrist = wrists.get(side.ordinal());
        wrist.moved.set(sample, fromRest.length() > MOVED);
        wrist.up.set(sample, fromRest.length() > UP);
        wrist.rises.set(sample, sample > 0 && fromRest.y() > wrist.height + 1e-4);
        wrist.sinks.set(sample, sample > 0 && fromRest.y() < wrist.height - 1e-4);
        wrist.height = fromRest.y();
        samples = Math.max(samples, sample + 1);
    }

    /** Returns the samples of each side. In a sign with no hand up, such as one at the hip, any hand that moves counts. */
    List<BitSet> within(List<Mark> marks) {
        List<BitSet> signing = Side.BOTH.stream().map(side -> new BitSet()).toList();
        List<BitSet> up = wrists.stream().map(wrist -> settled(wrist, marks)).toList();
        List<Mark> signs = marks.isEmpty() ? List.of(new Mark("", 0, rate.timeOf(samples))) : marks;
        for (Mark sign : signs) {
            int from = sample(sign.start());
            int to = sample(sign.end()) + 1;
            boolean low =
                    wrists.stream().allMatch(wrist -> wrist.up.get(from, to).isEmpty());
            for (int side = 0; side < wrists.size(); side++) {
                Wrist wrist = wrists.get(side);
                BitSet own = (low ? wrist.moved : up.get(side)).get(from, to);
                if (!wrist.up.get(from, to).isEmpty()) {
                    // A hand that signs may also stop low down, as at the foot of a table.
                    BitSet stopped = wrist.moved.get(from, to);
                    stopped.andNot(wrist.rises.get(from, to));
                    stopped.andNot(wrist.sinks.get(from + 1, to + 1));
                    own.or(stopped);
                }
                BitSet all = signing.get(side);
                own.stream().forEach(sample -> all.set(from + sample));
            }
        }
        return signing;
    }

    /** Returns when a wrist is up, less its rise from rest and its way back. Those end where a sign starts or ends. */
    private BitSet settled(Wrist wrist, List<Mark> marks) {
        BitSet edges = new BitSet();
        marks.forEach(mark -> List.of(mark.start(), mark.end()).forEach(time -> edges.set(sample(time))));
        BitSet settled = (BitSet) wrist.up.clone();
        for (int i = 1; i + 1 < samples; i++) {
            if (!settled.get(i - 1) && wrist.rises.get(i + 1) && !edges.get(i)) {
                settled.clear(i);
            }
        }
        for (int i = samples - 2; i > 0; i--) {
            if (!settled.get(i + 1) && wrist.sinks.get(i) && !edges.get(i)) {
                settled.clear(i);
            }
        }
        return settled;
    }

    private int sample(double time) {
        return (int) Math.max(0, Math.min(samples - 1, Math.round(time * rate.perSecond())));
    }
}
