package mudra.studio.internal.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import org.junit.jupiter.api.Test;

class JobCacheTest {
    private final AtomicInteger openJobs = new AtomicInteger();
    private final JobCache<String, String> cache = new JobCache<>(
            fake(Mudra.class, () -> {
                openJobs.incrementAndGet();
                return fake(Job.class, openJobs::decrementAndGet);
            }),
            2);

    @Test
    void theThingUsedLongestAgoMakesRoom() {
        create("a");
        create("b");
        assertThat(has("a")).isTrue();
        create("c");
        assertThat(has("b")).isFalse();
        assertThat(has("a")).isTrue();
        assertThat(openJobs).hasValue(2);
    }

    @Test
    void aJobOutlastsClearingWhileItIsInUse() {
        create("a");
        assertThat(cache.use("a", thing -> {
                    cache.clear();
                    return openJobs.get();
                }))
                .contains(1);
        assertThat(openJobs).hasValue(0);
    }

    @Test
    void whatWasBegunBeforeAClearingIsUsedButNotKept() {
        assertThat(cache.<String>create("a", Notes.IGNORED, job -> "made", thing -> {
                    cache.clear();
                    return thing;
                }))
                .isEqualTo("made");
        assertThat(has("a")).isFalse();
        assertThat(openJobs).hasValue(0);
    }

    @Test
    void aFailureLeavesNoJobOpen() {
        assertThatThrownBy(() -> cache.create("a", Notes.IGNORED, job -> "no number", Integer::parseInt))
                .isInstanceOf(NumberFormatException.class);
        assertThat(openJobs).hasValue(0);
    }

    @Test
    void onlyIdleThingsExpire() {
        create("a");
        cache.dropIdle(Duration.ofHours(1));
        assertThat(has("a")).isTrue();
        cache.dropIdle(Duration.ofNanos(-1));
        assertThat(openJobs).hasValue(0);
    }

    private void create(String key) {
        cache.create(key, Notes.IGNORED, job -> key, Function.identity());
    }

    private boolean has(String key) {
        return cache.use(key, Function.identity()).isPresent();
    }

    /** A cache calls one method of each type. */
    private static <T> T fake(Class<T> type, Supplier<Object> call) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> call.get()));
    }
}
