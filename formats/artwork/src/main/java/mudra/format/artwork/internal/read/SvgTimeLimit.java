package mudra.format.artwork.internal.read;

import com.github.weisj.jsvg.renderer.output.Output;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import mudra.api.base.MudraException;

/** Bounds the time that all layers of one SVG take to draw. One filter can take any time, so each runs on its own thread. */
final class SvgTimeLimit {
    static final int MOST_SECONDS = 60;

    private final String file;
    private final int seconds;
    private long nanosecondsLeft;

    SvgTimeLimit(String file, int seconds) {
        this.file = file;
        this.seconds = seconds;
        nanosecondsLeft = TimeUnit.SECONDS.toNanos(seconds);
    }

    <T> T run(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "mudra-svg");
        thread.setDaemon(true);
        long start = System.nanoTime();
        thread.start();
        try {
            return task.get(nanosecondsLeft, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new MudraException(
                    file, "the drawing takes more than the limit of " + seconds + " seconds", SvgLoading.SIMPLIFY, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            task.cancel(true);
            nanosecondsLeft -= System.nanoTime() - start;
        }
    }

    /** JSVG ignores interrupts. This output makes it stop at its next shape once nobody waits for the picture. */
    static Output stoppable(Output output) {
        return (Output) Proxy.newProxyInstance(
                Output.class.getClassLoader(), new Class<?>[] {Output.class}, (proxy, method, arguments) -> {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException();
                    }
                    try {
                        Object result = method.invoke(output, arguments);
                        return result instanceof Output child ? stoppable(child) : result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
