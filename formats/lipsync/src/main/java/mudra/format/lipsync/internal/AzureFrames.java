package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;

/** Gathers the blend-shape frames that Azure sends in an event's {@code Animation}. */
final class AzureFrames {
    private static final double FPS = 60;
    private static final int VALUES_A_FRAME = 55;

    /** The first 52 values of a frame. A star stands for Left, then Right. */
    private static final List<String> MORPHS = Stream.of(
                    ("eyeBlinkLeft eyeLookDownLeft eyeLookInLeft eyeLookOutLeft eyeLookUpLeft eyeSquintLeft eyeWideLeft "
                                    + "eyeBlinkRight eyeLookDownRight eyeLookInRight eyeLookOutRight eyeLookUpRight eyeSquintRight "
                                    + "eyeWideRight jawForward jaw* jawOpen mouthClose mouthFunnel mouthPucker mouth* mouthSmile* "
                                    + "mouthFrown* mouthDimple* mouthStretch* mouthRollLower mouthRollUpper mouthShrugLower "
                                    + "mouthShrugUpper mouthPress* mouthLowerDown* mouthUpperUp* browDown* browInnerUp browOuterUp* "
                                    + "cheekPuff cheekSquint* noseSneer* tongueOut")
                            .split(" "))
            .flatMap(name -> Stream.of(name.replace("*", "Left"), name.replace("*", "Right"))
                    .distinct())
            .toList();

    private final ReadContext context;
    private final Map<Integer, Frame> frames = new TreeMap<>();

    private record Frame(String place, double[] weights) {}

    AzureFrames(ReadContext context) {
        this.context = context;
    }

    /** Takes the frames of an animation: an object, or JSON within a string. An empty one, or SVG, has none. */
    void take(JsonValue animation) {
        boolean isNested = animation.isText() && Text.trim(animation.text()).startsWith("{");
        JsonValue batch = isNested ? Json.parse(animation.place() + ", in its animation", animation.text()) : animation;
        if (!batch.isObject()) {
            return;
        }
        AzureReader.field(batch, "blendshapes").ifPresent(rows -> {
            double first = AzureReader.field(batch, "frameindex")
                    .orElseThrow(() -> batch.error("the blend shapes have no FrameIndex", "Save the whole animation."))
                    .number();
            if (first < 0 || first + rows.items().size() > context.limits().frames()) {
                throw batch.error(
                        "FrameIndex is not between 0 and " + context.limits().frames(), "Correct it.");
            }
            int index = (int) first;
            for (JsonValue row : rows.items()) {
                double[] weights = Arrays.copyOf(row.numbers(VALUES_A_FRAME), MORPHS.size());
                if (frames.put(index++, new Frame(animation.place(), weights)) != null) {
                    throw batch.error("frame " + (index - 1) + " is given twice", "Keep one recording in a file.");
                }
            }
        });
    }

    boolean isEmpty() {
        return frames.isEmpty();
    }

    Clip clip(Source source) {
        FaceCapture capture = new FaceCapture(MORPHS, context);
        List<Key> keys = new ArrayList<>();
        frames.forEach((index, frame) -> keys.add(
                capture.key(index / FPS, frame.place(), frame.weights()).build()));
        return capture.clip(source, keys);
    }
}
