package mudra.kinematics;

import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a wrist a short way by turning each bone least. Unlike {@link ArmSolver}, it needs no paradigm. */
final class WristShift {
    private WristShift() {}

    /** Moves a wrist by a vector in metres, or as far as it reaches, by {@link Pose#deferRotation}. The hand does not turn. */
    static void defer(Pose pose, Side side, Vector3dc by) {
        if (by.lengthSquared() == 0) {
            return;
        }
        Vector3dc shoulder = pose.position(Bone.upperArm(side));
        Vector3d elbow = pose.position(Bone.lowerArm(side)).sub(shoulder, new Vector3d());
        Vector3d wrist = pose.position(Bone.hand(side)).sub(shoulder, new Vector3d());
        Vector3d line = wrist.add(by, new Vector3d());
        ElbowTriangle triangle = new ElbowTriangle(pose.rig().skeleton(), side);
        double reached = triangle.solve(line.length());
        line.normalize();
        Vector3d aside = elbow.fma(-elbow.dot(line), line, new Vector3d());
        Vector3d newElbow =
                aside.mul(triangle.aside() / (aside.length() + 1e-12)).fma(triangle.along(), line);
        Quaterniond upper = new Quaterniond().rotationTo(elbow, newElbow).mul(pose.rotation(Bone.upperArm(side)));
        Quaterniond lower = new Quaterniond()
                .rotationTo(wrist.sub(elbow), line.mul(reached).sub(newElbow))
                .mul(pose.rotation(Bone.lowerArm(side)));
        Quaterniond hand = new Quaterniond(pose.rotation(Bone.hand(side)));
        pose.deferRotation(Bone.upperArm(side), upper);
        pose.deferRotation(Bone.lowerArm(side), lower);
        pose.deferRotation(Bone.hand(side), hand);
    }
}
