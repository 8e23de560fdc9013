package mudra.format.video.internal.ffmpeg;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.io.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Stops a process that keeps us waiting. Time in which we draw frames for it does not count. */
final class Watchdog {
    /** Looks are counted instead of time, so that a computer that slept does not seem stalled. */
    private static final int LOOKS = 10;

    /** A process that uses less than this part of a core does no work. */
    private static final int IDLE_DIVISOR = 200;

    /** A slow encoder may work on its last frames for this many times the patience. */
    private static final int BUSY_FACTOR = 40;

    private final ProcessHandle process;
    private final Duration patience;
    private final Runnable stop;
    private final Thread thread = new Thread(this::watch, "mudra-ffmpeg-watchdog");
    private volatile @Nullable Wait waiting;
    private volatile @Nullable String verdict;

    Watchdog(ProcessHandle process, Duration patience, Runnable stop) {
        this.process = process;
        this.patience = patience;
        this.stop = stop;
        thread.setDaemon(true);
        thread.start();
    }

    /** One call that blocks on the process. */
    final class Wait implements AutoCloseable {
        private int looks;
        private int idleLooks;

        @Override
        public void close() {
            waiting = null;
        }
    }

    /** Marks the start of a wait. One thread makes all such calls. */
    Wait await() {
        Wait wait = new Wait();
        waiting = wait;
        return wait;
    }

    /** Says why it stopped the process, if it did. */
    Optional<String> verdict() {
        return Optional.ofNullable(verdict);
    }

    void dismiss() {
        thread.interrupt();
    }

    private void watch() {
        Duration pause = patience.dividedBy(LOOKS);
        long before = 0;
        while (verdict == null) {
            try {
                Thread.sleep(pause.toMillis());
            } catch (InterruptedException dismissed) {
                return;
            }
            long worked = workedNanos();
            boolean idle = worked >= 0 && worked - before < pause.toNanos() / IDLE_DIVISOR;
            before = worked;
            Wait wait = waiting;
            if (wait != null) {
                wait.idleLooks = idle ? wait.idleLooks + 1 : 0;
                if (wait.idleLooks > LOOKS) {
                    verdict = stalledFor(patience);
                } else if (++wait.looks > LOOKS * BUSY_FACTOR) {
                    verdict = stalledFor(patience.multipliedBy(BUSY_FACTOR));
                }
            }
        }
        stop.run();
    }

    private static String stalledFor(Duration time) {
        return "it stalled for " + Numbers.format(time.toMillis() / 1000.0) + " s, and was stopped";
    }

    /** Returns the processor time of the process and its children, or -1 if the system does not tell. */
    private long workedNanos() {
        return Stream.concat(Stream.of(process), process.descendants())
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .mapToLong(Duration::toNanos)
                .reduce(Long::sum)
                .orElse(-1);
    }
}
