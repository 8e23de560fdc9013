package mudra.engine.internal.job;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.LexiconReader;
import mudra.engine.internal.plan.Plan;
import mudra.engine.internal.plan.Supplied;

/** Finds lexicons among the plan's services and folders, or on disk. */
record Lexicons(Job job, Plan plan) {
    LexiconReader reader() {
        return plan.one(LexiconReader.class, "reads lexicons");
    }

    /** The latest bundle comes first, so that a plugin's sign wins over a built-in one. */
    List<Lexicon> installed() {
        record Found(Lexicon lexicon, long installed) {}
        List<Found> found = new ArrayList<>();
        plan.supplied(Lexicon.class).forEach(service -> found.add(new Found(service.part(), service.installed())));
        for (Supplied<Content> folder : plan.supplied(Content.class)) {
            if (folder.part().kind().equals("lexicon")) {
                found.add(new Found(opened(folder), folder.installed()));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingLong(Found::installed).reversed())
                .map(Found::lexicon)
                .toList();
    }

    /** A bundle's files do not change, so a folder is opened once. One with notes is not kept, as each job must get them. */
    private Lexicon opened(Supplied<Content> folder) {
        Lexicon kept = plan.openedLexicons().get(folder.part());
        if (kept != null) {
            return kept;
        }
        List<Note> heard = new ArrayList<>();
        try (Job part = job.fork(heard::add)) {
            Lexicon lexicon = reader().open(folder.bundle(), folder.part(), part);
            if (heard.isEmpty()) {
                plan.openedLexicons().put(folder.part(), lexicon);
            }
            return lexicon;
        } finally {
            heard.forEach(job.notes()::add);
        }
    }

    Lexicon named(String name) {
        if (!name.isBlank() && Files.exists(Path.of(name))) {
            return reader().open(Path.of(name), job);
        }
        List<Lexicon> installed = installed();
        for (Lexicon lexicon : installed) {
            if (lexicon.name().equalsIgnoreCase(name)) {
                return lexicon;
            }
        }
        String names = installed.stream().map(Lexicon::name).collect(Collectors.joining(", "));
        throw new MudraException(
                name,
                "there is no such file, folder or installed lexicon",
                "Check the path. Installed: " + (installed.isEmpty() ? "none" : names) + ".");
    }
}
