package mudra.acceptance.capture;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import mudra.api.base.Side;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A made-up signer as MediaPipe Holistic would see them, with a longer neck, a smaller head and smaller hands than any
 * built-in body. Places are in metres from between the shoulders: x to their left, y up, z forward.
 */
final class Actor {
    static final double SHOULDERS = 0.4;
    static final Vector3dc CHIN = new Vector3d(0, 0.175, 0.115);
    static final Vector3dc FOREHEAD = new Vector3d(0, 0.335, 0.115);

    /** From the wrist to the tip of the pointing index finger: outward, along the hand. */
    private static final Vector3dc INDEX_TIP = new Vector3d(-0.021, 0.16, 0);

    private static final double PIXELS = 500;
    private static final double EYES = 0.095;

    /** Face mesh number, and x, y, z in eye-corner distances; a pair's second number is its mirror image. */
    private static final double[][] FACE = {
        {263, 33, 0.5, 0, 0},
        {454, 234, 0.76, -0.2, -0.62},
        {386, 159, 0.33, 0.055, 0.08},
        {374, 145, 0.33, -0.035, 0.08},
        {336, 107, 0.12, 0.235, 0.2},
        {334, 105, 0.4, 0.26, 0.15},
        {291, 61, 0.27, -0.79, 0.15},
        {10, 10, 0, 0.6, 0.2},
        {0, 0, 0, -0.68, 0.3},
        {13, 13, 0, -0.76, 0.26},
        {14, 14, 0, -0.77, 0.26},
        {152, 152, 0, -1.3, 0.2}
    };

    /** A left hand in mm, palm forward, that points with its index finger. */
    private static final double[][] POINTING = {
        {0, 0, 0},
        {-23, 23, 9},
        {-38, 48, 25},
        {-25, 68, 40},
        {-5, 74, 44},
        {-21, 84, 0},
        {-21, 120, 0},
        {-21, 142, 0},
        {-21, 160, 0},
        {0, 84, 0},
        {0, 91, 38},
        {0, 67, 40},
        {0, 60, 22},
        {18, 77, 0},
        {18, 83, 36},
        {18, 61, 38},
        {18, 54, 21},
        {35, 67, 2},
        {35, 72, 30},
        {35, 54, 32},
        {35, 48, 18}
    };

    private final Map<Side, Vector3dc> wrists = new EnumMap<>(Side.class);
    private final Map<Side, Quaterniondc> palms = new EnumMap<>(Side.class);
    private double headYaw;
    private double brows;
    private double jaw;
    private double shrug;

    /** Puts a wrist somewhere, with the finger up and the palm forward. */
    Actor wrist(Side side, double x, double y, double z) {
        wrists.put(side, new Vector3d(x, y, z));
        palms.put(side, new Quaterniond());
        return this;
    }

    /** Puts the tip of an index finger somewhere, with the hand turned from finger up and palm forward. */
    Actor pointAt(Side side, Vector3dc tip, Quaterniondc palm) {
        wrists.put(side, tip.sub(palm.transform(INDEX_TIP.mul(side.sign(), 1, 1, new Vector3d())), new Vector3d()));
        palms.put(side, palm);
        return this;
    }

    /** Turns the head by radians, and raises the brows and drops the lower lip by eye-corner distances. */
    Actor face(double yaw, double browRise, double jawDrop) {
        headYaw = yaw;
        brows = browRise;
        jaw = jawDrop;
        return this;
    }

    /** Raises both shoulders by metres. */
    Actor shrug(double rise) {
        shrug = rise;
        return this;
    }

    /** Returns the components. A hand that was not placed hangs, unseen. */
    Map<String, Map<String, double[]>> landmarks() {
        Map<String, Map<String, double[]>> components = new LinkedHashMap<>();
        Map<String, double[]> body = new LinkedHashMap<>();
        components.put("POSE_LANDMARKS", body);
        components.put("FACE_LANDMARKS", facePoints());
        for (Side side : Side.BOTH) {
            Vector3d shoulder = new Vector3d(side.sign() * SHOULDERS / 2, shrug, 0);
            Vector3dc wrist = wrists.getOrDefault(side, new Vector3d(shoulder.x, -0.58, 0.05));
            // The body's depth is over three times too large.
            body.put(side + "_SHOULDER", seen(shoulder, 3.3, 1));
            body.put(side + "_ELBOW", seen(elbow(side, shoulder, wrist), 3.3, 1));
            body.put(side + "_WRIST", seen(wrist, 3.3, 1));
            Map<String, double[]> hand = new LinkedHashMap<>();
            for (double[] mm : POINTING) {
                Vector3d point = new Vector3d(mm).mul(side.sign(), 1, 1).div(1000);
                palms.getOrDefault(side, new Quaterniond()).transform(point).add(wrist.x(), wrist.y(), 0);
                hand.put("P" + hand.size(), seen(point, 1, wrists.containsKey(side) ? 1 : 0));
            }
            components.put(side + "_HAND_LANDMARKS", hand);
        }
        return components;
    }

    private Map<String, double[]> facePoints() {
        Map<String, double[]> points = new LinkedHashMap<>();
        for (double[] row : FACE) {
            int number = (int) row[0];
            double rise = number == 336 || number == 334 ? brows : number == 14 ? -jaw : 0;
            for (int i = 0; i < 2; i++) {
                Vector3d point = new Vector3d(i == 0 ? row[2] : -row[2], row[3] + rise, row[4]).rotateY(headYaw);
                points.put(String.valueOf((int) row[i]), seen(point.mul(EYES).add(0, 0.289, 0), 1, 1));
            }
        }
        return points;
    }

    private static Vector3d elbow(Side side, Vector3dc shoulder, Vector3dc wrist) {
        Vector3d line = wrist.sub(shoulder, new Vector3d());
        Vector3d aside = new Vector3d(side.sign() * 0.5, -1, -0.1);
        aside.fma(-aside.dot(line) / line.lengthSquared(), line).normalize();
        return line.mul(0.5, new Vector3d())
                .add(shoulder)
                .fma(Math.sqrt(Math.max(0, 0.09 - line.lengthSquared() / 4)), aside);
    }

    private static double[] seen(Vector3dc point, double depthGain, double confidence) {
        return new double[] {
            PoseBytes.WIDTH / 2.0 + PIXELS * point.x(),
            PoseBytes.HEIGHT / 2.0 - PIXELS * point.y(),
            -depthGain * PIXELS * point.z() / PoseBytes.WIDTH,
            confidence
        };
    }
}
