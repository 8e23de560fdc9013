package mudra.cli.internal.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.io.file.ExitHook;

/** One run over many signs: it plans the items, shares them among threads, and keeps the report up to date. */
public final class BatchRun {
    /** How often a long run rewrites its report and gallery. */
    private static final Duration REPORT_EVERY = Duration.ofSeconds(30);

    /** How long Ctrl-C waits for the report. */
    private static final Duration LAST_WORDS = Duration.ofSeconds(10);

    /** What one item in the making may hold, in bytes: frames on their way to the file, and the rest. */
    private static final long BYTES_PER_PIXEL = 64;

    private static final long BYTES_PER_ITEM = 24L << 20;

    private final Job job;
    private final BatchOptions recipe;
    private final Progress progress;
    private final Consumer<String> errors;
    private final List<Note> notes;
    private final long started = System.nanoTime();
    private volatile boolean interrupted;

    /**
     * Prepares a run.
     *
     * @param notes those that the job has been given, and will be
     * @param errors hears of each item that fails
     */
    public BatchRun(Job job, List<Note> notes, BatchOptions recipe, Progress progress, Consumer<String> errors) {
        this.job = job;
        this.notes = notes;
        this.recipe = recipe;
        this.progress = progress;
        this.errors = errors;
    }

    /** Draws what is not up to date, and writes the report. It throws if the run cannot start or go on. */
    public BatchReport run(List<Path> inputs, Path output, int threads) {
        ItemPlanner planner = new ItemPlanner(job, recipe, output);
        try (OptionsCheck trial = new OptionsCheck(job, recipe, output)) {
            Film film = trial.film();
            InputFinder.of(inputs, output, recipe, job).forEach(planner::add);
            if (planner.items().isEmpty()) {
                throw new MudraException(
                        inputs.get(0).toString(),
                        "there is no sign to draw",
                        "Name clips, a folder that holds some, or a manifest with rows.");
            }
            trial.refuseUnfitOptions(film, planner.items());
        }
        CountDownLatch ended = new CountDownLatch(1);
        try (ExitHook unused = new ExitHook("mudra-batch-stop", () -> interrupt(ended));
                OutputFolder folder = OutputFolder.open(output, job.notes())) {
            List<PlannedItem> items = folder.name(planner.items());
            return make(items, planner.ignored(), folder.gone(items, planner.identities()), folder, threads);
        } catch (IOException e) {
            throw MudraException.ofIo(output.toString(), "write", e);
        } finally {
            ended.countDown();
        }
    }

    private BatchReport make(
            List<PlannedItem> items, List<Path> ignored, List<String> gone, OutputFolder folder, int threads) {
        int atOnce = Math.min(Math.min(threads, items.size()), affordable(folder.path()));
        ItemRenderer workshop = new ItemRenderer(job, recipe, folder, threads / atOnce);
        List<Outcome> outcomes =
                new ArrayList<>(items.stream().map(Outcome::pending).toList());
        Supplier<BatchReport> report = () -> new BatchReport(
                folder.path(),
                List.copyOf(outcomes),
                ignored,
                gone,
                List.copyOf(notes),
                Duration.ofNanos(System.nanoTime() - started));
        ExecutorService pool = Executors.newFixedThreadPool(atOnce, work -> new Thread(work, "mudra-batch"));
        try {
            CompletionService<Map.Entry<Integer, Outcome>> results = new ExecutorCompletionService<>(pool);
            for (int i = 0; i < items.size(); i++) {
                int index = i;
                var unused = results.submit(() -> Map.entry(
                        index,
                        interrupted || workshop.isDiskFull()
                                ? Outcome.pending(items.get(index))
                                : workshop.make(items.get(index))));
            }
            collect(results, outcomes, () -> report.get().write(folder.reports()));
        } finally {
            pool.shutdownNow();
        }
        BatchReport last = report.get();
        if (workshop.isDiskFull()) {
            writeIfPossible(() -> last.write(folder.reports()));
            throw new MudraException(
                    folder.path().toString(),
                    "the disk is full, and " + last.count(Outcome.Status.PENDING) + " of " + items.size()
                            + " items are not done",
                    "Make room, and run the same command again to go on.");
        }
        last.write(folder.reports());
        return last;
    }

    private void collect(
            CompletionService<Map.Entry<Integer, Outcome>> results, List<Outcome> outcomes, Runnable reporting) {
        long reported = System.nanoTime();
        int drawn = 0;
        progress.report(0, outcomes.size());
        for (int left = outcomes.size() - 1; left >= 0; left--) {
            Map.Entry<Integer, Outcome> result = next(results);
            Outcome outcome = result.getValue();
            // Ctrl-C stops ffmpeg and removes drafts, which is no fault of the item's.
            if (interrupted && !outcome.hasOutput()) {
                continue;
            }
            outcomes.set(result.getKey(), outcome);
            outcome.problems().stream().limit(1).forEach(problem -> errors.accept(problem.toString()));
            // Only what is drawn counts, or a resumed run would promise too little time.
            drawn += outcome.status() == Outcome.Status.RENDERED ? 1 : 0;
            progress.report(drawn, drawn + (long) left);
            if (System.nanoTime() - reported > REPORT_EVERY.toNanos()) {
                writeIfPossible(reporting);
                reported = System.nanoTime();
            }
        }
    }

    private <T> T next(CompletionService<T> results) {
        try {
            return results.take().get();
        } catch (InterruptedException e) {
            job.cancel();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            job.cancel();
            throw new IllegalStateException(e.getCause());
        }
    }

    /** For a report that is not the last word: the run's end says what is wrong with the disk. */
    private static void writeIfPossible(Runnable reporting) {
        try {
            reporting.run();
        } catch (MudraException e) {
            System.getLogger(BatchRun.class.getName()).log(System.Logger.Level.DEBUG, "cannot write the report", e);
        }
    }

    /** Returns how many items fit into half of the heap at once. */
    private int affordable(Path output) {
        FilmOptions options = recipe.options().apply(output);
        long each = BYTES_PER_ITEM + BYTES_PER_PIXEL * options.width() * options.height();
        return (int)
                Math.max(1, Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2 / each));
    }

    private void interrupt(CountDownLatch ended) {
        interrupted = true;
        job.cancel();
        try {
            var unused = ended.await(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
