package mudra.puppet.internal.motion;

import static mudra.kinematics.Scalars.lerp;
import static mudra.kinematics.Scalars.over;
import static mudra.kinematics.Scalars.smoothstep;

import java.util.function.Function;
import mudra.api.base.Side;
import mudra.api.draw.Perspective;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How well an arm reads in the picture. Places are in forearms from the true elbow, with x outward and y up. */
final class ArmFaults {
    /** A bone reads as one between these shares of its true length. */
    private static final double SHORTEST_FOREARM = 0.66;

    private static final double LONGEST_FOREARM = 1.05;
    private static final double SHORTEST_UPPER_ARM = 0.7;
    private static final double LONGEST_UPPER_ARM = 1.13;

    /** A wrist may be drawn bent by this angle, or by this share of its true bend if that is more. */
    private static final double EASY_BEND = Math.toRadians(25);

    private static final double BEND_KEPT = 0.4;

    /** An elbow is a wing this many upper arms outside its shoulder: under a low hand, and under one above the head. */
    private static final double WING = 0.31;

    private static final double HIGH_WING = 0.9;

    /** It may go this much further after a wide wrist. */
    private static final double FOLLOWED = 0.2;

    /** A forearm hides an eye that is nearer than this to its axis. */
    private static final double EYE_CLEARANCE = 0.3;

    private final Vector2d shoulder;
    private final Vector2d wrist;
    private final Vector2d eye;

    /** The way that the hand points, and how plainly that shows, from 0 for end-on to 1. */
    private final Vector2d hand;

    private final double handShown;

    /** The cosine of the bend that the wrist may show. */
    private final double easyBend;

    private final double upperArm;
    private final double longestForearm;
    private final double longestUpperArm;

    /** The elbow's bounds. The true elbow is within them, unless its forearm would lie across the face. */
    private final double widest;

    private final double innermost;
    private final double highest;

    /** How much of the elbow's rise counts as a step outward. */
    private final double lifting;

    /** From 0 for a wrist below the eye to 1 for one above it. */
    private final double eyeAtRisk;

    ArmFaults(Pose pose, Side side, Perspective perspective) {
        Vector3dc elbow = pose.position(Bone.lowerArm(side));
        Vector3d forearm = pose.position(Bone.hand(side)).sub(elbow, new Vector3d());
        Vector3dc knuckle = pose.position(Bone.finger(side, Finger.MIDDLE, 0));
        Vector3d palm = knuckle.sub(pose.position(Bone.hand(side)), new Vector3d());
        Vector3d origin = perspective.project(new Vector3d(elbow));
        Function<Vector3dc, Vector2d> seen = place -> {
            Vector3d drawn = perspective.project(new Vector3d(place)).sub(origin);
            return new Vector2d(side.sign() * drawn.x, drawn.y).div(forearm.length());
        };
        shoulder = seen.apply(pose.position(Bone.upperArm(side)));
        wrist = seen.apply(pose.position(Bone.hand(side)));
        eye = seen.apply(pose.position(Bone.eye(side)));
        hand = seen.apply(knuckle).sub(wrist).mul(forearm.length() / palm.length());
        handShown = smoothstep(0.3, 0.8, hand.length());
        hand.div(Math.max(1e-9, hand.length()));
        easyBend = Math.cos(Math.max(EASY_BEND, BEND_KEPT * palm.angle(forearm)));
        upperArm = elbow.distance(pose.position(Bone.upperArm(side))) / forearm.length();

        double high = smoothstep(0, 0.7, wrist.y - shoulder.y);
        double overhead = smoothstep(0.7, 1.3, wrist.y - shoulder.y);
        eyeAtRisk = smoothstep(-0.1, 0.1, wrist.y - eye.y);
        longestForearm = Math.max(LONGEST_FOREARM, wrist.length()) + 0.35 * Math.max(overhead, eyeAtRisk);
        longestUpperArm = Math.max(LONGEST_UPPER_ARM * upperArm, shoulder.length());
        // An elbow follows a wide wrist out, and passes it if the hand points inward.
        double behindWrist = wrist.x + lerp(-0.3, 0.15, handShown * smoothstep(-0.3, -0.8, hand.x));
        double wing = shoulder.x + lerp(WING, HIGH_WING, high) * upperArm;
        widest = Math.max(0, Scalars.clamp(behindWrist, wing, wing + FOLLOWED));
        // An elbow that rises while it stands out is a wing too.
        lifting = 0.7 * (1 - high) * smoothstep(0.25, 0.45, -shoulder.x / upperArm);
        highest = Math.max(0, shoulder.y - (0.6 * (1 - high) - 0.6 * overhead) * upperArm);
        // An arm goes round the face to the top of the head, unless it reaches right across.
        double round = overhead * smoothstep(-1.2, -0.7, wrist.x - shoulder.x);
        innermost = lerp(Math.min(0, shoulder.x + 0.1), shoulder.x + 0.55, round);
    }

    /** Counts what is wrong with the arm if its elbow is drawn at a place, with about 1 for each plain fault. */
    double at(double x, double y) {
        double alongX = wrist.x - x;
        double alongY = wrist.y - y;
        double forearm = Math.sqrt(alongX * alongX + alongY * alongY + 1e-4);
        double upper = shoulder.distance(x, y);
        double moved = (3 * x * x + 1.6 * y * y) * (1 - 0.7 * eyeAtRisk);
        double shortened =
                10 * over(SHORTEST_FOREARM, forearm) + (5 + 7 * eyeAtRisk) * over(SHORTEST_UPPER_ARM, upper / upperArm);
        double stretched = 25 * (over(forearm, longestForearm) + over(upper, longestUpperArm));
        double astray =
                16 * over(x + lifting * Math.max(0, y), widest) + 10 * over(innermost, x) + 25 * over(y, highest);
        double kink = Math.max(0, easyBend - (alongX * hand.x + alongY * hand.y) / forearm);
        double broken = 3 * handShown * kink * kink / (0.5 + kink);
        return moved + shortened + stretched + astray + broken + eyeCovered(x, y);
    }

    private double eyeCovered(double x, double y) {
        double alongX = wrist.x - x;
        double alongY = wrist.y - y;
        double squared = alongX * alongX + alongY * alongY + 1e-4;
        double toEye = Scalars.clamp(((eye.x - x) * alongX + (eye.y - y) * alongY) / squared, 0, 1);
        return eyeAtRisk * over(1, eye.distance(x + toEye * alongX, y + toEye * alongY) / EYE_CLEARANCE);
    }

    /** Returns how plainly the pose asks for its elbow, from 0 to 1: the arm is stretched out, or the elbow is held high. */
    double meant() {
        double straight = smoothstep(0.85, 0.97, wrist.distance(shoulder) / (1 + upperArm));
        double lifted = smoothstep(0.75, 0.92, -shoulder.x / upperArm) * smoothstep(0.3, 0, wrist.y - shoulder.y);
        return Math.max(straight * smoothstep(0.1, 0, eyeCovered(0, 0)), lifted);
    }
}
