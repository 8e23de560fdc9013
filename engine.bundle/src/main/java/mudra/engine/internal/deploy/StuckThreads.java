package mudra.engine.internal.deploy;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/** The threads that hang in a plugin's code and have ignored an interrupt. Java cannot stop them. */
final class StuckThreads {
    private static final int GRACE_LOOKS = 50;
    private static final int GRACE_PAUSE_MILLIS = 10;

    private record Stuck(String why, BooleanSupplier stillInside) {}

    private final List<Stuck> stuck = new CopyOnWriteArrayList<>();

    /** Gives a thread that was just interrupted a moment to come back, and lists it for as long as it does not. */
    void add(String why, BooleanSupplier stillInside) throws InterruptedException {
        for (int look = 0; look < GRACE_LOOKS && stillInside.getAsBoolean(); look++) {
            Thread.sleep(GRACE_PAUSE_MILLIS);
        }
        stuck.add(new Stuck(why, stillInside));
        forgetReturned();
    }

    List<String> reasons() {
        forgetReturned();
        return stuck.stream().map(Stuck::why).toList();
    }

    private void forgetReturned() {
        stuck.removeIf(thread -> !thread.stillInside().getAsBoolean());
    }
}
