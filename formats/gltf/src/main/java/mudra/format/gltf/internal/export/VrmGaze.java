package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * How far a model's eyes follow a gaze. Large drawn eyes may move only a little, and a VRM's range maps say how far.
 *
 * @param isOld whether it is VRM 0.x, which faces −z
 */
record VrmGaze(JsonNode lookAt, boolean isVrm, boolean isOld) {
    /** The numbers in a key of a VRM 0.x curve: time, value, slope in and slope out. */
    private static final int KEY = 4;

    /** Returns the one gaze of both eyes, since a VRM has no other. */
    static Quaterniond of(Pose pose) {
        return pose.localRotation(Bone.LEFT_EYE).slerp(pose.localRotation(Bone.RIGHT_EYE), 0.5, new Quaterniond());
    }

    /** Tells whether the model looks about by its expressions, and not by its eye bones. */
    boolean isByExpression() {
        return lookAt.path(isOld ? "lookAtTypeName" : "type").asText().equals(isOld ? "BlendShape" : "expression");
    }

    /** Returns how far an eye bone turns for a gaze. */
    Quaterniond eyeTurn(Side side, Quaterniondc gaze) {
        if (!isVrm) {
            return new Quaterniond(gaze);
        }
        if (isByExpression()) {
            return new Quaterniond();
        }
        double yaw = yaw(gaze);
        return new Quaterniond()
                .rotationYXZ(
                        Math.toRadians(mapped(yaw * side.sign() > 0 ? "HorizontalOuter" : "HorizontalInner", yaw)),
                        Math.toRadians(downward(gaze)),
                        0);
    }

    /** Returns the weights that a player gives the four gaze expressions, or none if bones turn the eyes. */
    Map<String, Double> weights(Pose pose) {
        if (!isByExpression()) {
            return Map.of();
        }
        Quaterniond gaze = of(pose);
        double left = mapped("HorizontalOuter", yaw(gaze));
        double down = downward(gaze);
        return Map.of(
                "lookLeft",
                Scalars.clamp(left, 0, 1),
                "lookRight",
                Scalars.clamp(-left, 0, 1),
                "lookDown",
                Scalars.clamp(down, 0, 1),
                "lookUp",
                Scalars.clamp(-down, 0, 1));
    }

    private static double yaw(Quaterniondc gaze) {
        Vector3d sight = gaze.transform(new Vector3d(0, 0, 1));
        return Math.atan2(sight.x, sight.z);
    }

    private double downward(Quaterniondc gaze) {
        Vector3d sight = gaze.transform(new Vector3d(0, 0, 1));
        double pitch = Math.atan2(-sight.y, Math.hypot(sight.x, sight.z));
        return mapped(pitch > 0 ? "VerticalDown" : "VerticalUp", pitch);
    }

    /** Maps an angle in radians to a bone's degrees or an expression's weight, and keeps its sign. */
    private double mapped(String direction, double angle) {
        JsonNode range = lookAt.path((isOld ? "lookAt" : "rangeMap") + direction);
        double most =
                Math.max(0.01, range.path(isOld ? "xRange" : "inputMaxValue").asDouble(90));
        double scale = range.path(isOld ? "yRange" : "outputScale").asDouble(isByExpression() ? 1 : 10);
        double share = Math.min(1, Math.toDegrees(Math.abs(angle)) / most);
        return Math.signum(angle) * along(range.path("curve"), share) * scale;
    }

    /** Reads a VRM 0.x curve, which is a cubic Hermite spline. Without one, the map is linear. */
    private static double along(JsonNode curve, double time) {
        int last = (curve.size() / KEY - 1) * KEY;
        if (last <= 0) {
            return time;
        }
        int from = 0;
        while (from + KEY < last && curve.path(from + KEY).asDouble() <= time) {
            from += KEY;
        }
        int to = from + KEY;
        double span = curve.path(to).asDouble() - curve.path(from).asDouble();
        double t = span > 0 ? Scalars.clamp((time - curve.path(from).asDouble()) / span, 0, 1) : 1;
        double start = curve.path(from + 1).asDouble();
        double slopes = (1 - t) * curve.path(from + 3).asDouble()
                - t * curve.path(to + 2).asDouble();
        return start + (curve.path(to + 1).asDouble() - start) * t * t * (3 - 2 * t) + span * t * (1 - t) * slopes;
    }
}
