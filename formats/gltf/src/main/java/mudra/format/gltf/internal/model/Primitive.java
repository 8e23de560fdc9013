package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** One piece of a node's mesh, with checked reads of its data. Points and shifts have three numbers for each vertex. */
record Primitive(GltfFile file, int node, JsonNode mesh, JsonNode json, String place, boolean accessory) {
    int position() {
        return file.index("accessors", json.at("/attributes/POSITION"), place);
    }

    int vertexCount() {
        return file.size(accessor(position()), "count", "accessors[" + position() + "]");
    }

    double[] attribute(String name, int width) {
        return file.accessors.read(json.path("attributes").path(name), width, place);
    }

    /** Returns the vertices as the morphs shape them before any animation plays. */
    double[] points() {
        double[] points = attribute("POSITION", 3);
        defaultWeights().forEach((target, weight) -> {
            double[] shifts = shifts(target);
            Arrays.setAll(points, i -> points[i] + weight * shifts[i]);
        });
        return points;
    }

    /** Returns the two corners of the box that the file states for {@link #points}, if it states one. */
    Optional<List<Vector3d>> statedBox() {
        JsonNode own = accessor(position());
        if (own.path("normalized").asBoolean() || !own.has("max")) {
            return Optional.empty();
        }
        Vector3d low = corner(own, "min");
        Vector3d high = corner(own, "max");
        defaultWeights().forEach((target, weight) -> {
            JsonNode shifts = accessor(file.index("accessors", target(target), place + ".targets"));
            if (!shifts.path("normalized").asBoolean()) {
                Vector3d one = corner(shifts, "min").mul(weight);
                Vector3d other = corner(shifts, "max").mul(weight);
                low.add(one.min(other, new Vector3d()));
                high.add(one.max(other));
            }
        });
        return Optional.of(List.of(low, high));
    }

    /** Returns the morph targets whose names say that they move a feature. */
    IntStream targetsOf(FacePart feature) {
        JsonNode names = (mesh.path("extras").has("targetNames") ? mesh : json).at("/extras/targetNames");
        return IntStream.range(0, names.size())
                .filter(target -> feature.isMovedBy(names.path(target).asText()))
                .filter(target -> !target(target).isMissingNode());
    }

    double[] shifts(int target) {
        double[] shifts = file.accessors.read(target(target), 3, place + ".targets");
        if (shifts.length != 3 * vertexCount()) {
            throw file.damaged(place, "a morph has another number of vertices than its mesh");
        }
        return shifts;
    }

    /** Returns those that move a vertex, by target. A node's weights replace its mesh's. */
    private Map<Integer, Double> defaultWeights() {
        JsonNode own = file.json().path("nodes").path(node);
        JsonNode owner = own.has("weights") ? own : mesh;
        double[] weights = file.numbers(
                owner, "weights", place, new double[owner.path("weights").size()]);
        return IntStream.range(0, weights.length)
                .filter(target -> weights[target] != 0 && !target(target).isMissingNode())
                .boxed()
                .collect(Collectors.toMap(target -> target, target -> weights[target]));
    }

    private JsonNode target(int target) {
        return json.path("targets").path(target).path("POSITION");
    }

    private JsonNode accessor(int index) {
        return file.json().path("accessors").path(index);
    }

    private Vector3d corner(JsonNode accessor, String bound) {
        return new Vector3d(file.numbers(accessor, bound, place, 0, 0, 0));
    }
}
