package mudra.engine.internal.migration;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.api.paradigm.Dimension;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.kinematics.BodyFrame;
import mudra.motion.PartLayout;
import mudra.motion.Stop;
import mudra.motion.Timeline;
import mudra.motion.Track;
import org.joml.Vector3d;

/** States one part's stops in another paradigm's units, with nothing left to a default that may differ there. */
final class PartConverter {
    private static final int AXES = 3;
    private static final double SAME = 1e-9;

    private final Timeline timeline;
    private final Track part;
    private final PartLayout layout;
    private final Paradigm target;
    private final Rig to;
    private final Overflows overflows;
    /** The columns of the part that the target has too. */
    private final int[] kept;

    private final double[] factors;
    private final double offsetFactor;
    private final boolean arm;

    PartConverter(Timeline timeline, Track part, Rig from, Paradigm target, Rig to, Overflows overflows) {
        this.timeline = timeline;
        this.part = part;
        this.target = target;
        this.to = to;
        this.overflows = overflows;
        layout = part.part();
        List<String> ids = layout.ids();
        kept = IntStream.range(0, ids.size())
                .filter(i -> target.find(ids.get(i)) >= 0)
                .toArray();
        factors = new double[ids.size()];
        for (int i : kept) {
            factors[i] = layout.dimensions().get(i).max() / dimension(i).max();
        }
        arm = layout.kind() == PartLayout.Kind.ARM
                && IntStream.of(kept).filter(i -> i < AXES).count() == AXES;
        offsetFactor = arm ? from.calibration().handLength() / to.calibration().handLength() : 1;
        if (arm) {
            Vector3d ratio =
                    BodyFrame.reach(timeline.paradigm(), from, layout.side()).div(reach());
            IntStream.range(0, AXES).forEach(axis -> factors[axis] = ratio.get(axis));
        }
    }

    /** Tells whether the part's keys would mean anything else if they were left as they are. */
    boolean changes() {
        return kept.length < factors.length
                || Math.abs(offsetFactor - 1) > SAME
                || IntStream.of(kept)
                        .anyMatch(i -> Math.abs(factors[i] - 1) > SAME
                                || dimension(i).lowest()
                                        > layout.dimensions().get(i).lowest()
                                || movesDefault(i));
    }

    /** Tells whether the part starts from defaults that no key states, and that the target would not give. */
    boolean needsStart() {
        return IntStream.of(kept).anyMatch(this::movesDefault)
                && timeline.clip().keys().stream()
                        .takeWhile(key -> key.time() <= Track.SAME_TIME)
                        .noneMatch(this::isKeyedBy);
    }

    boolean isArm(Side side) {
        return arm && layout.side() == side;
    }

    boolean isKeyedBy(Key key) {
        return layout.ids().stream().anyMatch(key.values()::containsKey)
                || (arm
                        && (key.anchors().containsKey(layout.side())
                                || key.contacts().stream()
                                        .anyMatch(contact ->
                                                Side.ofId(contact.mover()).equals(Optional.of(layout.side())))));
    }

    /** Puts the part's stop at a time into a key. */
    void restate(double time, Key.Builder key) {
        Stop stop = part.upTo(time);
        double[] values = new double[factors.length];
        IntStream.of(kept).forEach(i -> values[i] = stop.values()[i] * factors[i]);
        if (arm) {
            place(stop, values, time, key);
        }
        for (int i : kept) {
            // To name a dimension of the face or trunk needlessly would stop its blinks or breathing.
            if (!layout.isSparse()
                    || timeline.names(timeline.paradigm().indexOf(layout.ids().get(i)))
                    || movesDefault(i)) {
                overflows.clamp(dimension(i), values[i], time);
                key.value(dimension(i).id(), dimension(i).clamp(values[i]));
            }
        }
    }

    /** Gives the key its anchor and contact. Where a place is out of range, it is said in another way if there is one. */
    private void place(Stop stop, double[] values, double time, Key.Builder key) {
        Side side = layout.side();
        Vector3d wanted = new Vector3d(values);
        Contact contact = stop.contact();
        if (stop.isAnchored()) {
            key.anchor(side, stop.anchor());
        }
        if (contact != null) {
            Vector3d offset = new Vector3d(contact.offsetX(), contact.offsetY(), contact.offsetZ()).mul(offsetFactor);
            key.contact(new Contact(contact.mover(), contact.target(), offset.x, offset.y, offset.z));
            clampAxes(values);
            return;
        }
        if (fits(wanted)) {
            return;
        }
        Optional<String> nearer = stop.isAnchored() || !targetHas("anchor")
                ? Optional.empty()
                : fixedPoints()
                        .filter(point -> fits(measuredFrom(point, wanted)))
                        .findFirst();
        String means;
        if (nearer.isPresent()) {
            means = "an anchor on " + nearer.get();
            key.anchor(side, Anchor.at(nearer.get()));
            Vector3d hand = measuredFrom(nearer.get(), wanted);
            IntStream.range(0, AXES).forEach(axis -> values[axis] = hand.get(axis));
        } else if ((!stop.isAnchored() || stop.anchor().weight() == 1) && targetHas("contact")) {
            means = "a contact with an offset";
            Vector3d offset =
                    reach().absolute().mul(wanted).div(to.calibration().handLength());
            String origin = stop.isAnchored() ? stop.anchor().point() : "neck";
            key.contact(new Contact(side.id("wrist"), origin, offset.x, offset.y, offset.z));
            clampAxes(values);
        } else {
            return;
        }
        IntStream.range(0, AXES).forEach(axis -> overflows.rescue(dimension(axis), wanted.get(axis), time, means));
    }

    /** Returns points that keep their place in the body frame. An anchor is tried first, since a contact binds clearance. */
    private Stream<String> fixedPoints() {
        return Stream.concat(
                Stream.of(layout.side().id("shoulder")),
                to.points().stream()
                        .filter(point -> point.bone() == Bone.UPPER_CHEST)
                        .map(RigPoint::name));
    }

    private Vector3d measuredFrom(String point, Vector3d fromNeck) {
        return rest("neck").sub(rest(point)).div(reach()).add(fromNeck);
    }

    /** Under a contact the three values place nothing, so nothing is lost. */
    private void clampAxes(double[] values) {
        IntStream.range(0, AXES).forEach(axis -> values[axis] = dimension(axis).clamp(values[axis]));
    }

    private boolean fits(Vector3d hand) {
        return IntStream.range(0, AXES).allMatch(axis -> Overflows.fits(dimension(axis), hand.get(axis)));
    }

    private boolean targetHas(String condition) {
        return target.conditions().stream().anyMatch(each -> each.id().equals(condition));
    }

    private boolean movesDefault(int column) {
        return Math.abs(layout.dimensions().get(column).defaultValue() * factors[column]
                        - dimension(column).defaultValue())
                > SAME;
    }

    private Vector3d rest(String point) {
        return to.anatomy().restPosition(to.point(point));
    }

    private Vector3d reach() {
        return BodyFrame.reach(target, to, layout.side());
    }

    /** Returns the target's dimension for one of the kept columns. */
    private Dimension dimension(int column) {
        return target.dimensions()
                .get(target.indexOf(layout.dimensions().get(column).id()));
    }
}
