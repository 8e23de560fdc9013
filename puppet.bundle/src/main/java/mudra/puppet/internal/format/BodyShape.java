package mudra.puppet.internal.format;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mudra.api.rig.Bone;
import mudra.io.json.JsonValue;
import org.joml.Vector3d;

/**
 * What a body has and an item lacks. Lengths are in metres.
 *
 * @param handScale as a share of the reference hand
 * @param wear its default items
 * @param joints every base bone as the body stands, which is where it is drawn unless it is stretched
 */
public record BodyShape(
        Oval head,
        Oval trunk,
        int ink,
        double inkWidth,
        double handScale,
        double wristRadius,
        double forearmRadius,
        List<String> wear,
        Map<String, DrawnJoint> joints) {
    private static final int DEFAULT_INK = 0xFF38222B;
    private static final double DEFAULT_INK_WIDTH = 0.0025;
    private static final double DEFAULT_HAND_SCALE = 1.2;
    /** For a hand of scale 1. */
    private static final double WRIST_RADIUS = 0.021;

    private static final double FOREARM_PER_WRIST = 1.3;

    static BodyShape read(
            JsonValue root, DrawingFrame canvas, Map<String, DrawnJoint> drawn, Map<String, DrawnJoint> joints) {
        Optional<JsonValue> ink = root.find("ink").map(value -> value.allowOnly("color", "width"));
        Optional<JsonValue> hands =
                root.find("hands").map(value -> value.allowOnly("scale", "wristRadius", "forearmRadius"));
        double scale = hands.flatMap(value -> value.find("scale"))
                .map(value -> SharedFields.within(value, "scale", 0.1, 5))
                .orElse(DEFAULT_HAND_SCALE);
        double wrist = size(hands, "wristRadius", canvas, WRIST_RADIUS * scale);
        return new BodyShape(
                stretched(oval(root.get("head"), canvas), Bone.HEAD, drawn, joints),
                stretched(oval(root.get("trunk"), canvas), Bone.CHEST, drawn, joints),
                ink.flatMap(value -> value.find("color")).map(JsonValue::color).orElse(DEFAULT_INK),
                size(ink, "width", canvas, DEFAULT_INK_WIDTH),
                scale,
                wrist,
                size(hands, "forearmRadius", canvas, wrist * FOREARM_PER_WRIST),
                root.find("wear").map(JsonValue::texts).orElse(List.of()),
                joints);
    }

    public DrawnJoint joint(String bone) {
        return Objects.requireNonNull(joints.get(bone), bone);
    }

    public DrawnJoint joint(Bone bone) {
        return joint(bone.vrmName());
    }

    private static double size(Optional<JsonValue> owner, String field, DrawingFrame canvas, double absent) {
        return owner.flatMap(value -> value.find(field))
                .map(value -> canvas.size(value, field))
                .orElse(absent);
    }

    private static Oval stretched(Oval form, Bone bone, Map<String, DrawnJoint> drawn, Map<String, DrawnJoint> joints) {
        DrawnJoint from = Objects.requireNonNull(drawn.get(bone.vrmName()));
        DrawnJoint to = Objects.requireNonNull(joints.get(bone.vrmName()));
        double wider = to.width() / from.width();
        double taller = to.height() / from.height();
        return new Oval(
                to.x() + (form.x() - from.x()) * wider,
                to.y() + (form.y() - from.y()) * taller,
                form.width() * wider,
                form.height() * taller,
                form.depth());
    }

    static Oval oval(JsonValue value, DrawingFrame canvas) {
        Vector3d centre = canvas.place(value.allowOnly("centre", "radii").get("centre"));
        double[] radii =
                SharedFields.exactly(3, value.get("radii"), "half the width, the height and the depth").stream()
                        .mapToDouble(radius -> canvas.size(radius, "a radius"))
                        .toArray();
        return new Oval(centre.x, centre.y, radii[0], radii[1], radii[2]);
    }
}
