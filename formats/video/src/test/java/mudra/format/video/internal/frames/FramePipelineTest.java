package mudra.format.video.internal.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import mudra.api.base.Progress;
import mudra.format.video.internal.TestFilm;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class FramePipelineTest {
    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "1,500", "2,3", "3,7", "3,8", "16,3000"})
    void framesMeetTheirNeighboursAndLeaveInOrderFromAFewSlots(int threads, int count) throws IOException {
        List<List<Integer>> written = new ArrayList<>();
        AtomicInteger slots = new AtomicInteger();
        FrameCoder<int[]> coder = new FrameCoder<>() {
            @Override
            public int[] newSlot() {
                slots.incrementAndGet();
                return new int[3];
            }

            @Override
            public void prepare(int frame, int[] slot) {
                slot[1] = frame;
            }

            @Override
            public void encode(int frame, int @Nullable [] previous, int[] slot, int @Nullable [] next) {
                slot[0] = previous == null ? -1 : previous[1];
                slot[2] = next == null ? count : next[1];
            }

            @Override
            public void write(int frame, int[] slot) {
                written.add(List.of(slot[0], slot[1], slot[2]));
            }
        };
        new FramePipeline(threads).run(TestFilm.square(8, 8, count, 0), count, coder, Progress.NONE);
        assertThat(written)
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(i -> List.of(i - 1, i, i + 1))
                        .toList());
        assertThat(slots.get()).isLessThanOrEqualTo(threads + 4);
    }
}
