package mudra.site.internal;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.base.Progress;
import mudra.api.batch.BatchItem;
import mudra.api.batch.BatchReport;
import mudra.api.batch.Batches;
import mudra.api.batch.Outcome;
import mudra.api.site.SiteOptions;
import mudra.api.site.SiteReport;
import mudra.io.text.Text;

/** One run over a site: a batch for each set of films and pictures, and then the pages. */
final class SiteRun {
    private final Batches batches;
    private final Job job;
    private final List<Path> given;
    private final Path folder;
    private final SiteOptions options;
    private final List<MediaSet> sets;
    private final long started = System.nanoTime();
    private int drawn;

    SiteRun(Batches batches, Job job, List<Path> inputs, Path folder, SiteOptions options) {
        this.batches = batches;
        this.job = job;
        given = inputs;
        this.folder = folder;
        this.options = options;
        sets = MediaSet.of(options.films());
    }

    SiteReport run(int threads, Progress progress) {
        SiteFiles files = new SiteFiles(folder);
        files.requireRoom(given);
        IndexedSigns indexed = new IndexedSigns(job, given, folder);
        List<BatchItem> planned = plan(indexed.inputs);
        SignOrigins origins = new SignOrigins(job, given, planned, indexed.originsByClip);
        List<List<Outcome>> bySet = new ArrayList<>();
        for (MediaSet set : sets) {
            bySet.add(draw(indexed.inputs, set, sets.size() - bySet.size(), threads, progress));
            requireSameSigns(planned, bySet.get(bySet.size() - 1));
        }
        SignIndex index = new SignIndex(options, sets);
        List<Problem> failures = new ArrayList<>(indexed.failures);
        long bytes = 0;
        for (int i = 0; i < planned.size(); i++) {
            int sign = i;
            List<Outcome> outcomes = bySet.stream().map(all -> all.get(sign)).toList();
            Optional<Problem> problem =
                    outcomes.stream().flatMap(each -> each.problems().stream()).findFirst();
            problem.ifPresent(failures::add);
            if (problem.isEmpty()) {
                List<BatchItem> items = outcomes.stream().map(Outcome::item).toList();
                index.add(items, origins.of(items.get(0)));
                bytes += size(items);
            }
        }
        if (index.size() == 0) {
            throw new MudraException(failures.subList(0, 1));
        }
        bytes += files.write(options.title(), index.json());
        noteOtherViews();
        return new SiteReport(
                index.size(), index.unchecked(), drawn, failures, bytes, Duration.ofNanos(System.nanoTime() - started));
    }

    /** A manifest's row could pick a format, and would then get it for the picture too. */
    private List<BatchItem> plan(List<Path> inputs) {
        MediaSet pictures = sets.get(sets.size() - 1);
        List<Outcome> planned = batches.plan(job, inputs, folder, pictures.options());
        List<Outcome> asFilms =
                planned.stream().allMatch(each -> each.item().row().isEmpty())
                        ? List.of()
                        : batches.plan(job, inputs, folder, options.films());
        for (int i = 0; i < Math.min(asFilms.size(), planned.size()); i++) {
            BatchItem item = planned.get(i).item();
            if (!item.output().isEmpty()
                    && item.output().equals(asFilms.get(i).item().output())) {
                throw new MudraException(
                        item.row(),
                        "the output " + Text.quote(item.output()) + " picks a format, but a site picks its own",
                        "Leave out the ending.");
            }
        }
        return planned.stream().map(Outcome::item).toList();
    }

    /** The sets that are still to come are taken to need as much drawing as this one. */
    private List<Outcome> draw(List<Path> inputs, MediaSet set, int setsLeft, int threads, Progress progress) {
        int before = drawn;
        BatchReport report = batches.update(
                inputs,
                folder.resolve(set.folder()),
                set.options(),
                threads,
                job.notes(),
                (done, total) -> progress.report(before + done, before + total * setsLeft));
        if (report.count(Outcome.Status.PENDING) > 0) {
            throw new CancellationException("the site was stopped");
        }
        report.ignored().stream()
                .filter(file -> "index.csv".equalsIgnoreCase(String.valueOf(file.getFileName())))
                .forEach(
                        index -> job.notes()
                                .add(
                                        index.toString(),
                                        "a site does not read an index unless it is at the top of an input and has the column path"));
        drawn += (int) report.count(Outcome.Status.RENDERED);
        return report.outcomes();
    }

    /** The batches' items are matched by their order, so a change between them would put a film under another's word. */
    private void requireSameSigns(List<BatchItem> planned, List<Outcome> outcomes) {
        Function<BatchItem, List<?>> identity = item -> List.of(item.input(), item.signs(), item.gloss());
        if (!planned.stream()
                .map(identity)
                .toList()
                .equals(outcomes.stream().map(Outcome::item).map(identity).toList())) {
            throw new MudraException(
                    folder.toString(),
                    "the inputs have changed while the site was drawn",
                    "Run the same command again to go on.");
        }
    }

    private long size(List<BatchItem> items) {
        return IntStream.range(0, sets.size())
                .mapToLong(i -> folder.resolve(sets.get(i).folder())
                        .resolve(items.get(i).output())
                        .toFile()
                        .length())
                .sum();
    }

    private void noteOtherViews() {
        File[] views = folder.resolve(MediaSet.FILMS).toFile().listFiles(File::isDirectory);
        for (File view : views == null ? new File[0] : views) {
            if (sets.stream().noneMatch(set -> set.folder().equals(MediaSet.FILMS + "/" + view.getName()))) {
                job.notes().add(view.toString(), "the site no longer uses this view, so you can delete its folder");
            }
        }
    }
}
