package mudra.format.gltf.internal.rig;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.SkinnedMesh;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.ReferenceHand;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the points of one arm and hand on its skin, by rays from its bones. */
record LimbPoints(PointCollector marks, Skeleton skeleton, Optional<SkinnedMesh> mesh, Side side) {
    /** How far from a bone its skin can be, as a share of the hand's length. */
    private static final double FINGER_REACH = 0.2;

    private static final double PALM_REACH = 0.6;

    /** A vertex with this much weight on a bone is part of it. */
    private static final double PART = 0.3;

    /** Adds them, given the fingertips that the skeleton has. */
    void add(List<RigPoint> tips) {
        marks.points().addAll(tips);
        limb("upper_arm", Bone.upperArm(side), Bone.lowerArm(side), PointCollector.FORWARD);
        limb("forearm", Bone.lowerArm(side), Bone.hand(side), PointCollector.UP);
        if (!(skeleton.offset(Bone.hand(side)).length() > 0)) {
            return;
        }
        HandGeometry hand = geometry();
        SkinSurface palm = skinOf(bone -> bone == Bone.hand(side));
        double reach = PALM_REACH * hand.scale() * ReferenceHand.LENGTH;
        // The places are those of the reference hand, in its millimetres, stretched to this palm's length.
        double stretch = hand.hasFingers()
                ? skeleton.offset(Bone.finger(side, Finger.MIDDLE, 0)).length()
                        / hand.offset(0, 92, 0).length()
                : 1;
        onHand("palm", palm, hand.offset(-5, 55 * stretch, 0), hand.offset(0, 0, 1), reach);
        onHand("hand_back", palm, hand.offset(-5, 55 * stretch, 0), hand.offset(0, 0, -1), reach);
        onHand("hand_ulnar", palm, hand.offset(0, 52 * stretch, 3), hand.offset(-1, 0, 0), reach);
        SkinSurface edge = skinOf(bone -> bone == Bone.hand(side) || bone == Bone.finger(side, Finger.INDEX, 0));
        onHand("hand_radial", edge, hand.offset(0, 85 * stretch, 0), hand.offset(1, 0, 0), reach);
        for (Finger finger : Finger.ALL) {
            if (hand.hasDigit(skeleton, finger)) {
                digit(finger);
            }
        }
    }

    private HandGeometry geometry() {
        return new HandGeometry(new Anatomy("", skeleton, marks.points(), List.of()), side);
    }

    private void limb(String stem, Bone bone, Bone end, Vector3dc direction) {
        Vector3d middle = skeleton.position(bone).lerp(skeleton.position(end), 0.5, new Vector3d());
        SkinSurface skin = skinOf(other -> other == bone);
        marks.found(
                side.id(stem),
                bone,
                skin.outermost(middle, direction, skeleton.offset(end).length()));
    }

    private void onHand(String stem, SkinSurface skin, Vector3d offset, Vector3d direction, double reach) {
        Vector3d inside = offset.add(skeleton.position(Bone.hand(side)));
        marks.found(side.id(stem), Bone.hand(side), skin.outermost(inside, direction.normalize(), reach));
    }

    private void digit(Finger finger) {
        Bone middle = Bone.finger(side, finger, 1);
        Bone last = skeleton.has(Bone.finger(side, finger, 2)) ? Bone.finger(side, finger, 2) : middle;
        SkinSurface skin = skinOf(middle::carries);
        HandGeometry hand = geometry();
        for (int segment = 1; segment <= 2; segment++) {
            Bone bone = segment == 1 ? middle : last;
            String name = side.id(finger.id() + (segment == 1 ? "_mid" : "_pad"));
            double along = (segment == 1 ? 0.5 : HandGeometry.PAD_SHARE) * hand.length(finger, segment);
            Quaterniondc frame = hand.frame(finger, segment);
            Vector3d inside = frame.transform(new Vector3d(0, along, 0)).add(skeleton.position(bone));
            Vector3d out = frame.transform(new Vector3d(0, 0, 1));
            marks.estimated(name, bone, new Vector3d(inside).fma(hand.radius(finger, segment), out));
            marks.found(name, bone, skin.outermost(inside, out, FINGER_REACH * hand.scale() * ReferenceHand.LENGTH));
        }
    }

    private SkinSurface skinOf(Predicate<Bone> bones) {
        return new SkinSurface(mesh, (whole, at) -> whole.weight(at, bones) >= PART && !whole.isAccessory(at));
    }
}
