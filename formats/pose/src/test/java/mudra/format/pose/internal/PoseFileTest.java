package mudra.format.pose.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mudra.api.base.Limits;
import mudra.api.base.Note;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PoseFileTest {
    private final List<Note> notes = new ArrayList<>();

    /** Writes two flat shoulders in version 0.1. The left one's x is the frame's number. */
    private Recording read(int declared, int frames) {
        ByteBuffer file = ByteBuffer.allocate(100 + 24 * frames)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(0.1f);
        put(file, 640, 480, 0, 1, "BODY", "XYC", 2, 0, 0, "left_shoulder", "right_shoulder", 25, declared, 1);
        IntStream.range(0, frames)
                .forEach(frame -> file.putFloat(frame).putFloat(5).putFloat(-9).putFloat(5));
        IntStream.range(0, frames).forEach(frame -> file.putFloat(0.5f).putFloat(1));
        return PoseFile.read(
                Source.of("long.pose", Arrays.copyOf(file.array(), file.position())), Limits.DEFAULT, notes::add);
    }

    private static void put(ByteBuffer file, Object... fields) {
        for (Object field : fields) {
            if (field instanceof String text) {
                file.putShort((short) text.length()).put(text.getBytes(StandardCharsets.UTF_8));
            } else {
                file.putShort(((Integer) field).shortValue());
            }
        }
    }

    @Test
    void aFrameCountThatOverflowedComesFromTheSize() {
        Recording recording = read(15, 65_551);
        int left = Landmark.SHOULDER.slot(Side.LEFT);
        assertThat(recording.frames()).isEqualTo(65_551);
        assertThat(recording.point(65_550, left)).isEqualTo(new Vector3d(65_550, 5, 0));
        assertThat(recording.confidence(65_550, left)).isEqualTo(0.5);
        assertThat(notes).isEmpty();
    }

    @Test
    void aCountThatIsMerelyTooLowGetsANote() {
        assertThat(read(3, 5).frames()).isEqualTo(5);
        assertThat(notes).singleElement().asString().contains("counts 3 frames, but 5");
    }

    @Test
    void aCountThatIsTooHighMeansThatTheFileIsCutOff() {
        assertThatThrownBy(() -> read(6, 5)).hasMessageContaining("cut off after the data for 5 of its 6 frames");
    }
}
