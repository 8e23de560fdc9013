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
                found.add(new Found(reader().open(folder.bundle(), folder.part(), job), folder.installed()));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingLong(Found::installed).reversed())
                .map(Found::lexicon)
                .toList();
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
