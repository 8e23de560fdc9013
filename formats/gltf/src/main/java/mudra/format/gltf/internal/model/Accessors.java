package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mudra.api.base.MudraException;
import mudra.io.text.Text;

/** Decodes accessors: strided, normalised, sparse and meshopt-compressed. Every range is checked before anything is allocated. */
final class Accessors {
    /** The most numbers in one accessor, and in all that are read from one file. */
    private static final long MOST_NUMBERS = 24_000_000;

    private static final long MOST_NUMBERS_IN_ALL = 8 * MOST_NUMBERS;
    private static final long MOST_UNPACKED_BYTES = 256L << 20;
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    /** A component type: its size in bytes, and the value that stands for 1 when normalised. */
    private record Kind(int bytes, double one, Getter getter) {}

    private interface Getter {
        double get(ByteBuffer data, int at);
    }

    private static final Kind FLOAT = new Kind(4, 1, ByteBuffer::getFloat);
    private static final Map<Integer, Kind> KINDS = Map.of(
            5120, new Kind(1, 127, ByteBuffer::get),
            5121, new Kind(1, 255, (data, at) -> Byte.toUnsignedInt(data.get(at))),
            5122, new Kind(2, 32767, ByteBuffer::getShort),
            5123, new Kind(2, 65535, (data, at) -> Short.toUnsignedInt(data.getShort(at))),
            5125, new Kind(4, 1, (data, at) -> (double) Integer.toUnsignedLong(data.getInt(at))),
            5126, FLOAT);

    private final GltfFile file;
    private final Map<Integer, ByteBuffer> unpacked = new HashMap<>();
    private long numbersRead;
    private long bytesUnpacked;

    Accessors(GltfFile file) {
        this.file = file;
    }

    /** Returns the meshopt extension of a buffer or a view, or a missing node. */
    static JsonNode meshopt(JsonNode owner) {
        JsonNode extensions = owner.path("extensions");
        return extensions.path(
                extensions.has("KHR_meshopt_compression") ? "KHR_meshopt_compression" : "EXT_meshopt_compression");
    }

    /** Tells whether an accessor is in a form that can be decoded. */
    boolean isReadable(int index) {
        JsonNode view = file.json().path("accessors").path(index).path("bufferView");
        return Meshopt.knows(meshopt(file.json().path("bufferViews").path(view.asInt(-1))));
    }

    /** Returns the numbers of the accessor that a field names, {@code width} for each element. */
    double[] read(JsonNode field, int width, String namedAt) {
        int index = file.index("accessors", field, namedAt);
        JsonNode accessor = file.json().path("accessors").path(index);
        String place = "accessors[" + index + "]";
        String type = accessor.path("type").asText();
        if (WIDTHS.getOrDefault(type, 0) != width) {
            throw file.damaged(place, "its type is " + Text.quote(type) + ", where " + width + " numbers are needed");
        }
        Kind kind = kind(accessor, place);
        int count = file.size(accessor, "count", place);
        numbersRead += (long) count * width;
        if ((long) count * width > MOST_NUMBERS || numbersRead > MOST_NUMBERS_IN_ALL) {
            throw file.tooLarge(
                    place,
                    "its count of " + count + " is past the limit of " + MOST_NUMBERS + " numbers in an accessor, or "
                            + MOST_NUMBERS_IN_ALL + " in all");
        }
        double[] numbers =
                accessor.has("bufferView") ? unpack(accessor, kind, count, width, place) : new double[count * width];
        if (accessor.has("sparse")) {
            overlay(accessor.path("sparse"), kind, width, numbers, place + ".sparse");
        }
        if (accessor.path("normalized").asBoolean() && !kind.equals(FLOAT)) {
            Arrays.setAll(numbers, i -> Math.max(-1, numbers[i] / kind.one));
        }
        return numbers;
    }

    private void overlay(JsonNode sparse, Kind kind, int width, double[] numbers, String place) {
        int count = file.size(sparse, "count", place);
        if (count > numbers.length / width) {
            throw file.damaged(place, "it has more elements than its accessor");
        }
        double[] indices = unpack(sparse.path("indices"), kind(sparse.path("indices"), place), count, 1, place);
        double[] values = unpack(sparse.path("values"), kind, count, width, place);
        for (int i = 0; i < count; i++) {
            if (indices[i] < 0 || indices[i] * width + width > numbers.length) {
                throw file.damaged(place, "the index " + (long) indices[i] + " is outside its accessor");
            }
            System.arraycopy(values, i * width, numbers, width * (int) indices[i], width);
        }
    }

    private double[] unpack(JsonNode owner, Kind kind, int count, int width, String place) {
        int index = file.index("bufferViews", owner.path("bufferView"), place);
        JsonNode view = file.json().path("bufferViews").path(index);
        String viewPlace = "bufferViews[" + index + "]";
        ByteBuffer data = meshopt(view).isMissingNode()
                ? slice(view, viewPlace)
                : unpacked.computeIfAbsent(index, key -> expand(meshopt(view), viewPlace));
        int element = width * kind.bytes;
        int stride = Math.max(element, file.size(view, "byteStride", viewPlace));
        int start = file.size(owner, "byteOffset", place);
        if (count > 0 && start + (count - 1L) * stride + element > data.limit()) {
            throw file.damaged(place, "its " + count + " elements run past the end of " + viewPlace);
        }
        double[] numbers = new double[count * width];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = kind.getter.get(data, start + i / width * stride + i % width * kind.bytes);
            if (!Double.isFinite(numbers[i])) {
                throw file.damaged(place, "element " + i / width + " is not a finite number");
            }
        }
        return numbers;
    }

    private ByteBuffer expand(JsonNode extension, String place) {
        int count = file.size(extension, "count", place);
        int stride = file.size(extension, "byteStride", place);
        bytesUnpacked += (long) count * stride;
        if (bytesUnpacked > MOST_UNPACKED_BYTES) {
            throw file.tooLarge(place, "the meshes unpack to more than " + (MOST_UNPACKED_BYTES >> 20) + " MiB");
        }
        if (!Meshopt.knows(extension)) {
            throw new MudraException(
                    file.name() + ": " + place, "its meshopt filter cannot be read", "Export it uncompressed.");
        }
        return Meshopt.unpack(extension, slice(extension, place), count, stride)
                .orElseThrow(() -> file.damaged(place, "its meshopt data cannot be unpacked"));
    }

    private ByteBuffer slice(JsonNode view, String place) {
        byte[] buffer = file.buffer(file.index("buffers", view.path("buffer"), place));
        int start = file.size(view, "byteOffset", place);
        int length = file.size(view, "byteLength", place);
        if ((long) start + length > buffer.length) {
            throw file.damaged(place, "it runs past the end of its buffer");
        }
        return ByteBuffer.wrap(buffer).slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private Kind kind(JsonNode owner, String place) {
        int code = owner.path("componentType").asInt();
        return Optional.ofNullable(KINDS.get(code))
                .orElseThrow(() -> file.damaged(place, "its componentType " + code + " is unknown"));
    }
}
