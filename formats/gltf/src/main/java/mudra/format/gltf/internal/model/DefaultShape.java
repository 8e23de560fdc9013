package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The morph targets that shape a primitive before any animation plays. A node's weights replace its mesh's. */
final class DefaultShape {
    private record Target(int accessor, double weight) {}

    private final GltfFile file;
    private final String place;
    private final List<Target> targets = new ArrayList<>();

    DefaultShape(GltfFile file, JsonNode node, JsonNode primitive, String place) {
        this.file = file;
        this.place = place;
        JsonNode owner = node.has("weights")
                ? node
                : file.json().path("meshes").path(node.path("mesh").asInt());
        double[] weights = file.numbers(
                owner, "weights", place, new double[owner.path("weights").size()]);
        for (int target = 0; target < weights.length; target++) {
            JsonNode position = primitive.path("targets").path(target).path("POSITION");
            if (weights[target] != 0 && !position.isMissingNode()) {
                targets.add(new Target(file.index("accessors", position, place + ".targets"), weights[target]));
            }
        }
    }

    /** Moves the primitive's vertices, three numbers each. */
    void applyTo(float[] points) {
        for (Target target : targets) {
            float[] shifts = file.floats(target.accessor(), 3);
            if (shifts.length != points.length) {
                throw file.damaged(place, "a morph has another number of vertices than its mesh");
            }
            for (int i = 0; i < points.length; i++) {
                points[i] += (float) (target.weight() * shifts[i]);
            }
        }
    }

    /** Moves the corners of the primitive's box by the bounds that the targets state. */
    void applyToBounds(Vector3d low, Vector3d high) {
        for (Target target : targets) {
            JsonNode accessor = file.json().path("accessors").path(target.accessor());
            if (!accessor.path("normalized").asBoolean()) {
                Vector3d one = new Vector3d(file.numbers(accessor, "min", place, 0, 0, 0)).mul(target.weight());
                Vector3d other = new Vector3d(file.numbers(accessor, "max", place, 0, 0, 0)).mul(target.weight());
                low.add(one.min(other, new Vector3d()));
                high.add(one.max(other));
            }
        }
    }
}
