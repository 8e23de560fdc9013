package mudra.format.video.internal.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import mudra.api.base.Progress;
import mudra.api.draw.Picture;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class FramePipelineTest {
    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "1,500", "2,3", "3,7", "3,8", "16,3000"})
    void framesMeetTheirNeighboursAndLeaveInOrderFromAFewSlots(int threads, int count) throws IOException {
        List<List<Integer>> written = new ArrayList<>();
        Set<Picture> slots = ConcurrentHashMap.newKeySet();
        FramePipeline.Draw<Picture> draw = (frame, picture) -> {
            slots.add(picture);
            picture.pixels()[0] = frame;
            return picture;
        };
        new FramePipeline(8, 8, threads, Progress.NONE)
                .run(
                        count,
                        draw,
                        (frame, previous, drawn, next) -> List.of(
                                previous == null ? -1 : previous.pixels()[0],
                                drawn.pixels()[0],
                                next == null ? count : next.pixels()[0]),
                        (frame, neighbours) -> written.add(neighbours));
        assertThat(written)
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(i -> List.of(i - 1, i, i + 1))
                        .toList());
        assertThat(slots.size()).isLessThanOrEqualTo(threads + 4);
    }
}
