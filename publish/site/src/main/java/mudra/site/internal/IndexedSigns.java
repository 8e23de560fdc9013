package mudra.site.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.lexicon.Entry;
import mudra.api.lexicon.Lexicon;
import mudra.io.file.FileNames;
import mudra.io.file.Folders;
import mudra.io.table.Table;
import mudra.io.text.Text;
import mudra.site.internal.SignOrigins.Credit;
import mudra.site.internal.SignOrigins.Origin;

/** Writes a clip for each row of the inputs' indexes. A batch draws whole files, and a row may be only a stretch of one. */
final class IndexedSigns {
    private final Job job;
    private final Path folder;
    private final boolean inputsAreTopics;
    private final Set<String> taken = new HashSet<>();

    /** What the batches draw: the site's inputs, with a folder of clips in the place of each index. */
    final List<Path> inputs = new ArrayList<>();

    final Map<Path, Origin> originsByClip = new HashMap<>();
    final List<Problem> failures = new ArrayList<>();

    IndexedSigns(Job job, List<Path> given, Path site) {
        this.job = job;
        folder = site.resolve(".mudra-batch");
        inputsAreTopics = given.size() > 1;
        for (Path input : given.stream().distinct().toList()) {
            try {
                inputs.add(hasIndex(input) ? write(input) : input);
            } catch (IOException e) {
                throw MudraException.ofIo(folder.toString(), "write", e);
            }
        }
        if (!inputsAreTopics && originsByClip.isEmpty() && !failures.isEmpty()) {
            throw new MudraException(failures.subList(0, 1));
        }
    }

    private static boolean hasIndex(Path input) {
        String[] names = input.toFile().list((any, name) -> name.matches("(?i)index(?:\\..*)?"));
        return (names == null ? Stream.of(input) : Stream.of(names).map(input::resolve))
                .filter(Files::isRegularFile)
                .map(file -> Text.head(Source.of(file).inspected()))
                // A manifest or a clip could have a column of that name too.
                .anyMatch(
                        head -> Table.hasHeader(head, Set.of("path")) && !Table.hasHeader(head, Set.of("input", "t")));
    }

    private Path write(Path input) throws IOException {
        Lexicon lexicon = job.lexicon(input.toString());
        Path home = Files.isDirectory(input) ? input : input.resolveSibling("");
        Credit credit = new Credit(SignOrigins.name(home), lexicon.credit());
        SignOrigins.noteIfEmpty(credit, home, job);
        String name = unique(FileNames.safe(credit.name()));
        Folders.delete(folder.resolve(name));
        Files.createDirectories(folder.resolve(name));
        Checks checks = new Checks(lexicon);
        for (Entry entry : lexicon.entries().stream()
                .sorted(Comparator.comparing(Entry::isLetter))
                .toList()) {
            Optional<String> checker = checks.next(entry.gloss());
            // A row that fails keeps its name, so that no other sign takes its address.
            Path file = folder.resolve(unique(name + "/" + topic(entry) + FileNames.safe(entry.gloss())) + ".json");
            Optional<Clip> clip = read(entry);
            if (clip.isPresent()) {
                Files.createDirectories(file.resolveSibling(""));
                job.write(clip.get(), file);
                List<String> names =
                        entry.names().stream().filter(each -> !each.isEmpty()).toList();
                originsByClip.put(file, new Origin(credit, checker, names, inputsAreTopics ? credit.name() : ""));
            }
        }
        return folder.resolve(name);
    }

    /** The one mark gives the sign its word, and is what is mouthed. */
    private Optional<Clip> read(Entry entry) {
        try {
            Clip clip = entry.read(job);
            Mark mark = new Mark(
                    entry.gloss(),
                    clip.marks().stream().mapToDouble(Mark::start).min().orElse(0),
                    clip.marks().stream().mapToDouble(Mark::end).max().orElse(clip.duration()));
            return Optional.of(new Clip(clip.name(), clip.paradigm(), clip.keys(), List.of(mark)));
        } catch (MudraException e) {
            failures.add(e.problems().get(0));
            return Optional.empty();
        }
    }

    /** Returns the subfolders of a row's file, each with its slash. A file outside the index's folder has none. */
    private static String topic(Entry entry) {
        String[] parts = entry.file().split("/", -1);
        return entry.file().matches("(?:/|[A-Za-z]:).*") || List.of(parts).contains("..")
                ? ""
                : Arrays.stream(parts, 0, parts.length - 1)
                        .filter(part -> !part.isEmpty() && !part.equals("."))
                        .map(part -> FileNames.safe(part) + "/")
                        .collect(Collectors.joining());
    }

    private String unique(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(FileNames.key(name)); number++) {
            name = wanted + "~" + number;
        }
        return name;
    }
}
