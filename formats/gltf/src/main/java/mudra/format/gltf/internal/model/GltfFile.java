package mudra.format.gltf.internal.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.text.Text;

/** A glTF 2.0 file of any packing, with its JSON as written. For use by one thread. */
public final class GltfFile {
    private static final Pattern TOP_FIELD = Pattern.compile(
            "\"(asset|scenes)\"\\s*:\\s*[{\\[]|\"(bufferView|componentType|byteLength|extensionsUsed)\"\\s*:");

    /** Values, names and brackets. The tree of so many fits a heap of 256 MB. */
    private static final int MOST_TOKENS = 4_000_000;

    /** Those that Mudra reads or adds to. */
    private static final List<String> LISTS =
            List.of("nodes", "meshes", "skins", "accessors", "bufferViews", "buffers", "images", "animations");

    final Accessors accessors = new Accessors(this);

    private final Source source;
    private final Limits limits;
    private final ObjectNode json;
    private final Optional<byte[]> binary;
    private final Map<Integer, byte[]> buffers = new HashMap<>();
    private final Map<String, byte[]> resources = new HashMap<>();

    private long resourceBytes;

    private GltfFile(Source source, Limits limits, ObjectNode json, Optional<byte[]> binary) {
        this.source = source;
        this.limits = limits;
        this.json = json;
        this.binary = binary;
    }

    /** Tells from its start whether a file is glTF. */
    public static boolean recognises(Source source) {
        return Container.isBinary(source.head())
                || (Json.formatOf(source).isEmpty()
                        && TOP_FIELD.matcher(Text.head(source)).find());
    }

    public static GltfFile read(Source source, Limits limits) {
        Container container = Container.read(source, limits);
        if (!(parse(source.name(), container.json(), limits) instanceof ObjectNode root)
                || !root.path("asset").isObject()) {
            throw new MudraException(
                    source.name(), "this is not glTF: it has no \"asset\"", "Give a .glb, .gltf or .vrm file.");
        }
        String version = root.path("asset").path("version").asText("2.0");
        if (!version.startsWith("2")) {
            throw new MudraException(
                    source.name(), "this is glTF " + Text.quote(version) + ", not 2.0", "Export it as glTF 2.0.");
        }
        GltfFile file = new GltfFile(source, limits, root, container.binary());
        LISTS.forEach(file::requireObjects);
        return file;
    }

    private void requireObjects(String list) {
        for (int i = 0; i < count(list); i++) {
            if (!json.path(list).path(i).isObject()) {
                throw damaged(list + "[" + i + "]", "it is not a JSON object");
            }
        }
    }

    private static JsonNode parse(String name, byte[] text, Limits limits) {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(limits.nesting())
                        .maxStringLength(Integer.MAX_VALUE)
                        .maxTokenCount(MOST_TOKENS)
                        .build())
                .build();
        try {
            return new ObjectMapper(factory).readTree(text);
        } catch (StreamConstraintsException e) {
            throw Json.pastLimit(name, e);
        } catch (IOException e) {
            String where = e instanceof JsonProcessingException bad && bad.getLocation() != null
                    ? ":" + bad.getLocation().getLineNr() + ":"
                            + bad.getLocation().getColumnNr()
                    : "";
            throw new MudraException(
                    name + where,
                    "the model's JSON is damaged or cut off",
                    "Check that it is a glTF file and was copied whole, or export it again.",
                    e);
        }
    }

    /** Returns the name to use in messages. */
    public String name() {
        return source.name();
    }

    /** Returns the JSON itself, unknown extensions included. Copy it before changing it. */
    public ObjectNode json() {
        return json;
    }

    /** Returns the length of a top-level list, such as {@code nodes}. */
    public int count(String list) {
        return json.path(list).isArray() ? json.path(list).size() : 0;
    }

    /** Returns the index that a field holds, once it is known to be in a top-level list. */
    public int index(String list, JsonNode field, String place) {
        if (!field.canConvertToExactIntegral()
                || !field.canConvertToInt()
                || field.asInt() < 0
                || field.asInt() >= count(list)) {
            String named = field.isMissingNode() ? "nothing" : Text.quote(field.toString());
            throw damaged(place, "it names " + named + " among the " + list + ", of which there are " + count(list));
        }
        return field.asInt();
    }

    /** Returns a buffer's own bytes, not a copy. One that only stands in for compressed data has none. */
    public byte[] buffer(int index) {
        return buffers.computeIfAbsent(index, this::loadBuffer);
    }

    /** Returns what a URI holds or names. A URL, or a file outside the model's folder, is refused. */
    public byte[] resource(String uri, String place) {
        return resources.computeIfAbsent(uri, key -> {
            byte[] bytes = UriReader.read(source, key, name() + ": " + place, limits);
            resourceBytes += bytes.length;
            if (resourceBytes > limits.binaryBytes()) {
                throw tooLarge(place, "its files hold more than " + (limits.binaryBytes() >> 20) + " MiB");
            }
            return bytes;
        });
    }

    /** Makes the error for a fault at a place in the JSON, such as {@code nodes[3]}. */
    public MudraException damaged(String place, String cause) {
        return new MudraException(name() + ": " + place, cause, "The model is damaged: export it again.");
    }

    MudraException tooLarge(String place, String cause) {
        return new MudraException(name() + ": " + place, cause, "Export a lighter model.");
    }

    /** Returns a size or an offset, which is 0 if absent. */
    int size(JsonNode owner, String field, String place) {
        JsonNode value = owner.path(field);
        if (!value.isMissingNode()
                && (!value.canConvertToExactIntegral() || !value.canConvertToInt() || value.asInt() < 0)) {
            throw damaged(place, field + " is " + Text.quote(value.toString()) + ", which is no possible size");
        }
        return value.asInt();
    }

    /** Returns a fixed number of finite numbers, or the defaults if the field is absent. */
    double[] numbers(JsonNode owner, String field, String place, double... defaults) {
        JsonNode list = owner.path(field);
        if (list.isMissingNode()) {
            return defaults;
        }
        double[] numbers = new double[defaults.length];
        Arrays.setAll(numbers, i -> list.path(i).isNumber() ? list.path(i).asDouble() : Double.NaN);
        if (list.size() != numbers.length || !Arrays.stream(numbers).allMatch(n -> Float.isFinite((float) n))) {
            throw damaged(place, field + " is not " + numbers.length + " finite numbers");
        }
        return numbers;
    }

    private byte[] loadBuffer(int index) {
        JsonNode buffer = json.path("buffers").path(index);
        String place = "buffers[" + index + "]";
        byte[] bytes;
        if (buffer.hasNonNull("uri")) {
            bytes = resource(buffer.path("uri").asText(), place);
        } else if (Accessors.meshopt(buffer).path("fallback").asBoolean() || index > 0) {
            return new byte[0];
        } else {
            bytes = binary.orElseThrow(() -> damaged(place, "its data is missing: there is no uri or binary chunk"));
        }
        int length = size(buffer, "byteLength", place);
        if (length > bytes.length) {
            throw damaged(place, "it is cut off, with " + bytes.length + " of its " + length + " bytes");
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }
}
