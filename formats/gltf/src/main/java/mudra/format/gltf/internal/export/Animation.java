package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;

/** A glTF animation with a key on every frame, while it is being filled in. */
final class Animation {
    private static final String TRANSLATION = "translation";
    private static final int MOST_NAMED_MARKS = 8;

    private final Clip clip;
    private final Frames frames;
    private final String target;
    private final List<Channel> channels = new ArrayList<>();
    private long bytes;

    private record Channel(String path, String type, AnimationChannel track) {}

    Animation(Clip clip, Frames frames, String target) {
        this.clip = clip;
        this.frames = frames;
        this.target = target;
    }

    AnimationChannel rotation(int node) {
        return add(node, "rotation", "VEC4", 4);
    }

    AnimationChannel translation(int node) {
        return add(node, TRANSLATION, "VEC3", 3);
    }

    AnimationChannel weights(int node, int morphs) {
        return add(node, "weights", "SCALAR", morphs);
    }

    private AnimationChannel add(int node, String path, String type, int width) {
        bytes += (long) Float.BYTES * width * frames.count();
        // Each track is held twice until the file is written.
        long limit = Math.min(Limits.DEFAULT.binaryBytes(), Runtime.getRuntime().maxMemory() / 4);
        if (bytes > limit) {
            throw new MudraException(
                    target,
                    "an animation of " + frames.count() + " frames takes more than " + (limit >> 20) + " MiB",
                    "Lower the frame rate, or split the clip.");
        }
        AnimationChannel track = new AnimationChannel(node, frames.count(), width);
        channels.add(new Channel(path, type, track));
        return track;
    }

    /** Writes a file with it after the file's own animations. A track that never changes keeps only its two ends. */
    void write(Glb glb, OutputStream out) throws IOException {
        String name = name(glb);
        ObjectNode json = glb.list("animations").addObject().put("name", name);
        ArrayNode channelList = json.putArray("channels");
        ArrayNode samplers = json.putArray("samplers");
        Map<Integer, Integer> timesByKeyCount = new HashMap<>();
        for (Channel channel : channels) {
            JsonNode rest = glb.node(channel.track().node).path(TRANSLATION);
            if (channel.path().equals(TRANSLATION)
                    && channel.track().staysAt(i -> rest.path(i).asDouble())) {
                continue;
            }
            int keys = channel.track().isStill() ? Math.min(2, frames.count()) : frames.count();
            int times = timesByKeyCount.computeIfAbsent(keys, count -> addTimes(glb, count));
            channelList
                    .addObject()
                    .put("sampler", samplers.size())
                    .putObject("target")
                    .put("node", channel.track().node)
                    .put("path", channel.path());
            samplers.addObject()
                    .put("input", times)
                    .put("interpolation", "LINEAR")
                    .put("output", glb.addFloats(channel.track().values(keys), channel.type()));
        }
        if (!clip.marks().isEmpty()) {
            ArrayNode marks = json.putObject("extras").putArray("marks");
            clip.marks()
                    .forEach(mark -> marks.addObject()
                            .put("label", mark.label())
                            .put("start", mark.start())
                            .put("end", mark.end()));
        }
        glb.write(out, target);
    }

    private int addTimes(Glb glb, int keys) {
        float[] times = new float[keys];
        for (int key = 1; key < keys; key++) {
            times[key] = (float) frames.rate().timeOf(key == keys - 1 ? frames.count() - 1 : key);
        }
        int index = glb.addFloats(times, "SCALAR");
        ObjectNode accessor = (ObjectNode) glb.list("accessors").get(index);
        accessor.putArray("min").add(0);
        accessor.putArray("max").add((double) times[keys - 1]);
        return index;
    }

    /** Players find an animation by its name, so one that is taken gets a number. */
    private String name(Glb glb) {
        String labels = clip.marks().stream()
                .map(Mark::label)
                .filter(label -> !label.isBlank())
                .limit(MOST_NAMED_MARKS)
                .collect(Collectors.joining(" "));
        String stem = labels.isEmpty() ? Source.of(clip.name(), new byte[0]).stem() : labels;
        Set<String> taken = new HashSet<>();
        glb.list("animations").forEach(other -> taken.add(other.path("name").asText()));
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }
}
