package mudra.puppet.internal.format;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import mudra.api.draw.ColorPair;
import mudra.api.rig.Bone;
import org.jspecify.annotations.Nullable;

/**
 * A body or an item, without its pixels. Places are in metres, as it is drawn.
 *
 * @param place its file
 * @param artwork the path of its artwork's folder
 * @param hides the slots and parts that it hides
 * @param joints every base bone
 * @param ownBones its other bones
 * @param figure null for an item
 */
public record Wearable(
        String place,
        WearableFolder folder,
        String artwork,
        DrawingFrame canvas,
        Set<String> slots,
        Set<String> hides,
        Map<String, ColorPair> colors,
        Map<String, DrawnJoint> joints,
        Map<String, OwnBone> ownBones,
        Map<String, GuideLine> lines,
        List<Point> points,
        List<MeshSpec> meshes,
        @Nullable BodyShape figure) {

    /**
     * A point on the skin.
     *
     * @param z absent if it lies on the front of the head or the trunk
     * @param lift how far before that it lies
     */
    public record Point(String name, String bone, double x, double y, OptionalDouble z, double lift) {}

    public DrawnJoint joint(String bone) {
        return Objects.requireNonNull(joints.get(bone), bone);
    }

    public DrawnJoint joint(Bone bone) {
        return joint(bone.vrmName());
    }

    /** Returns a line that one of its meshes' motions needs. */
    public GuideLine line(String name) {
        return Objects.requireNonNull(lines.get(name), name);
    }
}
