package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Works out how far the morphs of each feature move each vertex. */
final class FaceMorphs {
    /** Enough for both eyes together and each alone. */
    private static final int MOST_FOR_A_FEATURE = 3;

    private final GltfFile file;
    private final int vertices;
    private final Map<FacePart, float[]> movements = new EnumMap<>(FacePart.class);

    FaceMorphs(GltfFile file, int vertices) {
        this.file = file;
        this.vertices = vertices;
    }

    /** Returns each vertex's squared movement, for the features that have morphs. */
    Map<FacePart, float[]> movements() {
        return movements;
    }

    /** Adds a primitive, whose vertices are {@code count} of the whole mesh's from {@code first} on. */
    void add(JsonNode node, JsonNode primitive, int first, int count, String place) {
        JsonNode mesh = file.json().path("meshes").path(node.path("mesh").asInt());
        JsonNode names = (mesh.path("extras").has("targetNames") ? mesh : primitive).at("/extras/targetNames");
        for (FacePart feature : FacePart.values()) {
            IntStream.range(0, names.size())
                    .filter(target -> feature.isMovedBy(names.path(target).asText()))
                    .mapToObj(target -> primitive.path("targets").path(target).path("POSITION"))
                    .filter(position -> !position.isMissingNode())
                    .limit(MOST_FOR_A_FEATURE)
                    .forEach(position -> {
                        float[] shifts = file.floats(file.index("accessors", position, place + ".targets"), 3);
                        if (shifts.length != 3 * count) {
                            throw file.damaged(place, "a morph has another number of vertices than its mesh");
                        }
                        float[] moved = movements.computeIfAbsent(feature, key -> new float[vertices]);
                        for (int i = 0; i < shifts.length; i++) {
                            moved[first + i / 3] += shifts[i] * shifts[i];
                        }
                    });
        }
    }
}
