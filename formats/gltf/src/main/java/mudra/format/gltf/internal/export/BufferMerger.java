package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.format.gltf.internal.model.GltfFile;

/** Gathers a model's buffers and images into one binary chunk, byte for byte. */
final class BufferMerger {
    /** Pairs of what an image file has near its start, and its media type. */
    private static final List<Map.Entry<String, String>> IMAGE_TYPES = List.of(
            Map.entry("\u0089PNG", "image/png"),
            Map.entry("\u00ff\u00d8\u00ff", "image/jpeg"),
            Map.entry("WEBP", "image/webp"),
            Map.entry("\u00abKTX 20", "image/ktx2"),
            Map.entry("ftypavi", "image/avif"),
            Map.entry("DDS ", "image/vnd-ms.dds"));

    private static final int SIGNATURE_BYTES = 12;

    /** Where an old buffer's bytes now are. */
    private record Place(int buffer, long offset) {}

    private BufferMerger() {}

    static Glb pack(GltfFile file) {
        ObjectNode json = file.json().deepCopy();
        Glb glb = new Glb(json);
        JsonNode old = json.path("buffers");
        ArrayNode buffers = json.putArray("buffers");
        ObjectNode chunk = buffers.addObject();
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < file.count("buffers"); i++) {
            if (isPlaceholder(old.get(i), i)) {
                places.add(new Place(buffers.size(), 0));
                buffers.add(old.get(i));
            } else {
                if (i == 0 && old.get(i) instanceof ObjectNode first) {
                    chunk.setAll(first);
                    chunk.remove("uri");
                }
                places.add(new Place(0, glb.addBytes(file.buffer(i))));
            }
        }
        for (JsonNode view : json.path("bufferViews")) {
            move(view, places, file);
            // Meshopt keeps its compressed bytes in a view of its own, inside the extension.
            view.path("extensions").forEach(extension -> move(extension, places, file));
        }
        for (JsonNode image : json.path("images")) {
            if (image instanceof ObjectNode outside && image.hasNonNull("uri")) {
                embed(outside, file, glb);
            }
        }
        return glb;
    }

    /** Tells whether a buffer has no bytes of its own, but is room for a decompressor to fill. */
    private static boolean isPlaceholder(JsonNode buffer, int index) {
        return !buffer.hasNonNull("uri")
                && (index > 0 || buffer.findPath("fallback").asBoolean());
    }

    private static void move(JsonNode json, List<Place> places, GltfFile file) {
        if (json instanceof ObjectNode view && view.has("buffer")) {
            Place place = places.get(file.index("buffers", view.path("buffer"), "bufferViews"));
            view.put("buffer", place.buffer());
            if (place.offset() > 0) {
                view.put("byteOffset", place.offset() + view.path("byteOffset").asLong());
            }
        }
    }

    private static void embed(ObjectNode image, GltfFile file, Glb glb) {
        String uri = image.remove("uri").asText();
        byte[] bytes = file.resource(uri, "images");
        String start = new String(bytes, 0, Math.min(SIGNATURE_BYTES, bytes.length), StandardCharsets.ISO_8859_1);
        String type = IMAGE_TYPES.stream()
                .filter(entry -> start.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new MudraException(
                        file.name(),
                        (uri.startsWith("data:") ? "an inline image" : "the image " + uri)
                                + " is of no kind that glTF holds",
                        "Save it as PNG or JPEG."));
        image.put("mimeType", type).put("bufferView", glb.addView(bytes));
    }
}
