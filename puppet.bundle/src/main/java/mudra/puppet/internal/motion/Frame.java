package mudra.puppet.internal.motion;

import java.util.List;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.MorphDrive;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.Oval;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What all meshes of one frame share. */
final class Frame {
    /** The head and the trunk hide a hand only when it is this far behind their middle, in metres. */
    static final double BEHIND = 0.055;

    /** An elbow's shadow tone sets in between these cosines from its forearm to the viewer. */
    private static final double ASLANT = 0.55;

    private static final double FORWARD = 0.88;

    /** An arm that hangs by this share of its length reads well without it. */
    private static final double HANGING = 0.8;

    private static final double BENT = 0.62;

    final Pose pose;
    final Perspective perspective;
    final HeadTurn head;
    final MouthShape mouth;
    final ArmOrder arms;
    private final Vector3d drawn = new Vector3d();
    private final List<DrawnArm> drawnArms;

    Frame(Pose pose, List<DrawnArm> drawnArms, Oval headForm, Perspective perspective) {
        this.pose = pose;
        this.perspective = perspective;
        head = new HeadTurn(pose, headForm);
        mouth = new MouthShape(pose);
        arms = new ArmOrder(pose, head.middleZ());
        this.drawnArms = drawnArms;
    }

    DrawnArm arm(Side side) {
        return drawnArms.get(side.ordinal());
    }

    /** Returns where a joint is drawn. */
    Vector3d seen(Bone bone) {
        for (Side side : Side.BOTH) {
            if (bone == Bone.lowerArm(side)) {
                return perspective.project(new Vector3d(arm(side).elbow()));
            }
        }
        return perspective.project(new Vector3d(pose.position(bone)));
    }

    /** Returns how much of its shadow tone an elbow has, which grows as the drawn forearm turns to the viewer. */
    double elbowShade(Side side) {
        Vector3d elbow = seen(Bone.lowerArm(side));
        Vector3d upperArm = elbow.sub(seen(Bone.upperArm(side)), new Vector3d());
        Vector3d forearm = seen(Bone.hand(side)).sub(elbow);
        double hanging = -(upperArm.y + forearm.y) / (upperArm.length() + forearm.length());
        return Scalars.smoothstep(ASLANT, FORWARD, forearm.z / forearm.length())
                * Scalars.smoothstep(HANGING, BENT, hanging);
    }

    /** Returns the weight of a morph that ARKit has for each side. */
    double morph(String stem, Side side) {
        return pose.morph(stem + MorphDrive.suffix(side));
    }

    /** Stores a vertex where skin at {@code surfaceZ} is drawn, so that a hand that touches it is drawn touching it. */
    void put(float[] positions, int vertex, Vector3dc place, double surfaceZ) {
        perspective.project(drawn.set(place.x(), place.y(), surfaceZ));
        positions[3 * vertex] = (float) drawn.x;
        positions[3 * vertex + 1] = (float) drawn.y;
        positions[3 * vertex + 2] = (float) place.z();
    }
}
