package mudra.batch.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Problem;
import mudra.api.batch.Outcome;
import mudra.api.clip.Clip;
import mudra.api.puppet.Look;
import mudra.io.text.Problems;

/** Brings items up to date in the output folder, one at a time for each thread that calls it. */
final class ItemRenderer {
    private final Job batch;
    private final ItemDrawer drawer;
    private final String runFingerprint;
    private final OutputFolder folder;
    private final int threadsEach;
    private final Map<String, ReadLook> looks = new ConcurrentHashMap<>();

    private volatile boolean diskFull;

    private record ReadLook(Look look, String fingerprint, List<Note> notes) {}

    ItemRenderer(Job batch, ItemDrawer drawer, String runFingerprint, OutputFolder folder, int threadsEach) {
        this.batch = batch;
        this.drawer = drawer;
        this.runFingerprint = runFingerprint;
        this.folder = folder;
        this.threadsEach = threadsEach;
    }

    boolean isDiskFull() {
        return diskFull;
    }

    /** Never throws: whatever goes wrong is the item's outcome. */
    Outcome make(PlannedItem item) {
        List<Note> notes = Collections.synchronizedList(new ArrayList<>());
        MudraException failure;
        try (Job job = batch.fork(notes::add)) {
            Outcome.Status status = make(item, job, notes);
            return item.outcome(status, List.of(), List.copyOf(new LinkedHashSet<>(notes)));
        } catch (CancellationException stopped) {
            return item.pending();
        } catch (IOException e) {
            failure = MudraException.ofIo(folder.path().resolve(item.output()).toString(), "write", e);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            failure = Failures.explain(e, item.input().file().toString());
        }
        if (Failures.isFullDisk(failure, folder.path())) {
            diskFull = true;
            return item.pending();
        }
        String place = item.input().place().isEmpty()
                ? item.input().file().toString()
                : item.input().place();
        List<Problem> problems = failure.problems().stream()
                .map(problem ->
                        problem.place().isEmpty() ? new Problem(place, problem.cause(), problem.fix()) : problem)
                .toList();
        if (!item.output().isEmpty() && new File(folder.path().toFile(), item.output()).isFile()) {
            notes.add(new Note(item.output(), "this file was here before, and is not up to date"));
        }
        return item.outcome(Outcome.Status.FAILED, problems, List.copyOf(notes));
    }

    private Outcome.Status make(PlannedItem item, Job job, List<Note> notes) throws IOException {
        if (!item.problems().isEmpty()) {
            throw new MudraException(item.problems());
        }
        Clip clip = drawer.read(job, item.item());
        ReadLook look = looks.computeIfAbsent(item.input().look(), this::readLook);
        look.notes().forEach(job.notes()::add);
        String fingerprint = new Fingerprint()
                .text(runFingerprint)
                .text(look.fingerprint())
                .text(item.output())
                .clip(clip)
                .hex();
        Optional<List<Note>> finished = folder.finished(item, fingerprint);
        if (finished.isPresent()) {
            notes.addAll(finished.get());
            return Outcome.Status.SKIPPED;
        }
        Path target = folder.path().resolve(item.output());
        folder.requireRoom(item);
        Path draft = folder.newDraft();
        Path drafted = draft.resolve(String.valueOf(target.getFileName()));
        UnaryOperator<String> moved = text -> text.replace(drafted.toString(), target.toString());
        int before = notes.size();
        try {
            drawer.write(job, clip, look.look(), drafted, threadsEach);
            notes.replaceAll(note -> new Note(moved.apply(note.place()), note.text()));
            // Reading gives its notes again in every run, with their lines as they are then.
            folder.publish(item, draft, fingerprint, List.copyOf(notes.subList(before, notes.size())));
            return Outcome.Status.RENDERED;
        } catch (MudraException e) {
            throw Problems.reworded(e, moved);
        } finally {
            OutputFolder.clear(draft);
        }
    }

    private ReadLook readLook(String name) {
        List<Note> notes = new CopyOnWriteArrayList<>();
        try (Job job = batch.fork(notes::add)) {
            Look look = drawer.look(job, name);
            return new ReadLook(
                    look, new Fingerprint().look(look, job.looks().files(look)).hex(), notes);
        }
    }
}
