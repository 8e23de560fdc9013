package mudra.motion;

import java.util.Optional;
import mudra.api.base.Side;
import mudra.api.clip.Contact;
import mudra.api.paradigm.ArmKey;
import mudra.api.paradigm.ArmSpan;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** An arm's keys with their points looked up on a rig, seen through a cursor. */
final class BoundArm implements ArmSpan {
    private final Side side;
    private final Rig rig;
    private final Cursor cursor;
    private final Problems problems;
    private final ArmKey[] keys;

    BoundArm(Track arm, Cursor cursor, Rig rig, Problems problems) {
        this.side = arm.part().side();
        this.rig = rig;
        this.cursor = cursor;
        this.problems = problems;
        keys = arm.stops().stream().map(this::bind).toArray(ArmKey[]::new);
    }

    @Override
    public ArmKey key(int index) {
        return keys[cursor.index(index)];
    }

    @Override
    public double blend(double at0, double at1, double at2, double at3) {
        return cursor.blend(at0, at1, at2, at3);
    }

    @Override
    public boolean isRefined() {
        for (int i = 0; i < KEYS; i++) {
            if (key(i).anchor() != null || key(i).touch() != null) {
                return true;
            }
        }
        return false;
    }

    private ArmKey bind(Stop stop) {
        Contact contact = stop.contact();
        return new ArmKey(
                stop.vector(),
                stop.isAnchored() ? offOwnArm("anchor", stop.anchor().point(), stop.place()) : null,
                stop.anchor().weight(),
                contact == null ? null : touch(contact, stop.place()));
    }

    private ArmKey.@Nullable Touch touch(Contact contact, String place) {
        RigPoint mover = find(contact.mover(), place);
        RigPoint target = offOwnArm("target", contact.target(), place);
        if (mover != null && !Bone.hand(side).carries(mover.bone())) {
            problems.add(
                    place,
                    "the mover " + mover.name() + " is not on a hand",
                    "Use a wrist or a point of a hand, such as " + side.id("index_tip") + ".");
        }
        return mover == null || target == null
                ? null
                : new ArmKey.Touch(
                        mover, target, new Vector3d(contact.offsetX(), contact.offsetY(), contact.offsetZ()));
    }

    private @Nullable RigPoint offOwnArm(String role, String name, String place) {
        RigPoint point = find(name, place);
        if (point != null && Bone.upperArm(side).carries(point.bone())) {
            problems.add(
                    place,
                    "the " + role + " " + name + " is on the moving arm's own side",
                    "Use a point of the head, the trunk or the other arm, such as " + Side.mirrorId(name) + ".");
        }
        return point;
    }

    private @Nullable RigPoint find(String name, String place) {
        Optional<RigPoint> point = rig.anatomy().findPoint(name);
        if (point.isEmpty()) {
            problems.add(
                    place,
                    "unknown point " + Text.quote(name) + " on the rig "
                            + rig.anatomy().name(),
                    Spelling.suggest(
                            name, rig.points().stream().map(RigPoint::name).toList()));
        }
        return point.orElse(null);
    }
}
