package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import mudra.kinematics.HandGeometry;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where a handshape puts a hand's points and joints: from the wrist, at the identity palm, in metres. */
final class HandForm {
    /** A part of the hand's flesh. Its digit is null on the palm. */
    record Ball(Vector3dc centre, double radius, @Nullable Finger digit) {}

    private static final double PALM_RADIUS = 0.012;

    private final Side side;
    private final Map<String, Vector3dc> points = new HashMap<>();
    private final Quaterniondc[][] frames = new Quaterniondc[5][3];
    private final List<Ball> balls = new ArrayList<>();
    private @Nullable Silhouette silhouette;
    private @Nullable Fingertips fingertips;

    /** {@code pose} has the hand shaped, and turned to the identity palm. */
    HandForm(Pose pose, HandGeometry geometry) {
        side = geometry.side();
        Vector3dc wrist = pose.position(Bone.hand(side));
        for (RigPoint point : pose.rig().points()) {
            if (Bone.hand(side).carries(point.bone())) {
                points.put(point.name(), pose.position(point, new Vector3d()).sub(wrist));
            }
        }
        balls.add(new Ball(new Vector3d(), 0.02, null));
        Vector3d web = pose.position(Bone.finger(side, Finger.THUMB, 1))
                .lerp(pose.position(Bone.finger(side, Finger.INDEX, 0)), 0.4, new Vector3d());
        balls.add(new Ball(web.sub(wrist).mul(0.85), PALM_RADIUS, null));
        for (Finger finger : Finger.ALL) {
            for (int segment = 0; segment < 3; segment++) {
                Bone bone = Bone.finger(side, finger, segment);
                Quaterniond frame = pose.rotation(bone).mul(geometry.frame(finger, segment), new Quaterniond());
                frames[finger.ordinal()][segment] = frame;
                for (double share : new double[] {0, 0.55}) {
                    Vector3d along = frame.transform(new Vector3d(0, share * geometry.length(finger, segment), 0));
                    balls.add(new Ball(
                            along.add(pose.position(bone)).sub(wrist), geometry.radius(finger, segment + 1), finger));
                }
            }
            if (finger != Finger.THUMB) {
                Vector3dc knuckle = point(side.id(finger.id() + "_base"));
                for (double share : new double[] {0.35, 0.57, 0.8}) {
                    balls.add(new Ball(knuckle.mul(0.9, share, 1, new Vector3d()), PALM_RADIUS, null));
                }
            }
        }
    }

    Vector3dc point(String name) {
        return Objects.requireNonNull(points.get(name), name);
    }

    /** Returns the frame of a digit's bone: y along it, and z out of its pad. */
    Quaterniondc frame(Finger finger, int segment) {
        return frames[finger.ordinal()][segment];
    }

    Silhouette silhouette() {
        if (silhouette == null) {
            silhouette = new Silhouette(balls);
        }
        return silhouette;
    }

    Fingertips fingertips() {
        if (fingertips == null) {
            fingertips = new Fingertips(this);
        }
        return fingertips;
    }

    Vector3dc tip(Finger digit) {
        return point(side.id(digit.id() + "_tip"));
    }

    List<Ball> balls() {
        return balls;
    }
}
