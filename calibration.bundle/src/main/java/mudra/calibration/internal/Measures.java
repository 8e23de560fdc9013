package mudra.calibration.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import mudra.api.base.MudraException;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.api.rig.Volume;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.ReferenceHand;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body's reference distances in metres. They come from the rest pose alone, so no movement changes them. */
final class Measures {
    /** A shorter distance, in metres, is too small to calibrate an axis. */
    static final double USABLE = 1e-4;

    /** Volumes take milliseconds to make, and every clip that is put on a body asks for them. */
    private static final Map<Anatomy, List<Volume>> VOLUMES = Collections.synchronizedMap(new WeakHashMap<>());

    private final Anatomy anatomy;
    private final HandGeometry hand;

    Measures(Anatomy given) {
        Skeleton skeleton = given.skeleton();
        for (Side side : Side.BOTH) {
            for (Bone bone : List.of(Bone.lowerArm(side), Bone.hand(side))) {
                if (!(skeleton.offset(bone).length() > USABLE)) {
                    throw new MudraException(
                            given.name(),
                            "the bone " + bone.vrmName() + " is missing, or sits on its parent",
                            "A signing body needs both arms, each with an elbow and a wrist.");
                }
            }
        }
        anatomy = complete(given);
        hand = new HandGeometry(given, Side.RIGHT);
        if (!(shoulderWidth() > USABLE)) {
            throw new MudraException(
                    given.name(), "the two shoulders are in one place", "Move shoulder_l and shoulder_r apart.");
        }
    }

    /** A body's own volumes always win. */
    private static Anatomy complete(Anatomy given) {
        Anatomy pointed = StandardPoints.complete(given);
        return given.volumes().isEmpty()
                ? pointed.withVolumes(VOLUMES.computeIfAbsent(given, body -> StandardVolumes.of(pointed)))
                : pointed;
    }

    double shoulderWidth() {
        return at("shoulder_l").distance(at("shoulder_r"));
    }

    /** Returns wrist to middle fingertip along the bones, or 0 without a middle finger. */
    double hand() {
        return hand.hasFingers()
                ? along(
                        "wrist_r",
                        "middle_tip_r",
                        Bone.RIGHT_MIDDLE_PROXIMAL,
                        Bone.RIGHT_MIDDLE_INTERMEDIATE,
                        Bone.RIGHT_MIDDLE_DISTAL)
                : 0;
    }

    double trunk() {
        return along("neck", "navel");
    }

    double arm() {
        return along("shoulder_r", "wrist_r", Bone.RIGHT_LOWER_ARM);
    }

    /** Makes the rig from its three axes, and reports the body's own notes, then these, then its estimated points. */
    Rig rig(Calibration.Axis x, Calibration.Axis y, Calibration.Axis z, List<String> axisNotes) {
        List<String> notes = new ArrayList<>(anatomy.notes());
        notes.addAll(axisNotes);
        List<String> estimated = anatomy.points().stream()
                .filter(RigPoint::estimated)
                .map(RigPoint::name)
                .toList();
        if (!estimated.isEmpty()) {
            notes.add("these points are estimated: " + String.join(", ", estimated));
        }
        double handLength = hand() > USABLE ? hand() : hand.scale() * ReferenceHand.LENGTH;
        return new Rig(
                anatomy,
                new Calibration(
                        shoulderWidth(),
                        handLength,
                        x,
                        y,
                        z,
                        x.calibrated() && y.calibrated() && z.calibrated(),
                        notes));
    }

    private double along(String from, String to, Bone... joints) {
        Vector3dc last = at(from);
        double length = 0;
        for (Bone joint : joints) {
            length += last.distance(anatomy.skeleton().position(joint));
            last = anatomy.skeleton().position(joint);
        }
        return length + last.distance(at(to));
    }

    private Vector3d at(String point) {
        return anatomy.restPosition(anatomy.findPoint(point).orElseThrow());
    }
}
