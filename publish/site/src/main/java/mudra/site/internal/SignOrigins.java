package mudra.site.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Source;
import mudra.api.batch.BatchItem;
import mudra.api.clip.Sign;
import mudra.api.lexicon.Lexicon;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Finds what the folders of the inputs say of each sign: its credit, who checked it, and its other names. */
final class SignOrigins {
    private static final String CREDIT = "credit.txt";
    private static final String CHECKED = "checked.txt";

    private final Job job;
    private final List<Path> inputs;
    private final Map<Path, Origin> indexed;
    private final Map<Path, List<Sign>> collections = new HashMap<>();
    private final Map<Path, Optional<Lexicon>> texts = new HashMap<>();
    private final Map<Place, String> checkers = new HashMap<>();

    /** A sign's file, and its number there. */
    private record Place(Path file, int sign) {}

    /** Some of a folder's text files, as a lexicon with no signs. */
    private record Texts(String kind, Path folder, List<String> files) implements Content {
        @Override
        public Source file(String path) {
            return Source.of(folder.resolve(path));
        }
    }

    /** A lexicon's name, and its credit if it has one. */
    record Credit(String name, String text) {}

    /**
     * Where a sign comes from.
     *
     * @param names all that it is found by
     * @param topic the name of its input if there are several, and else empty
     */
    record Origin(Credit credit, Optional<String> checker, List<String> names, String topic) {}

    /** Reads the folders' files at once, so that a fault in them shows before hours of drawing. */
    SignOrigins(Job job, List<Path> inputs, List<BatchItem> items, Map<Path, Origin> indexed) {
        this.job = job;
        this.indexed = indexed;
        this.inputs = inputs;
        Map<Path, List<BatchItem>> byChecks = new HashMap<>();
        for (BatchItem item : items) {
            if (item.sign().isPresent()) {
                collections.computeIfAbsent(item.input(), file -> job.signs(Source.of(file)));
            }
            if (!item.output().isEmpty() && !indexed.containsKey(item.input())) {
                nearest(CHECKED, item.input())
                        .ifPresent(file -> byChecks.computeIfAbsent(file, any -> new ArrayList<>())
                                .add(item));
                noteIfEmpty(credit(item.input()), root(item.input()), job);
            }
        }
        byChecks.forEach(this::findCheckers);
    }

    static void noteIfEmpty(Credit credit, Path lexicon, Job job) {
        if (credit.text().isEmpty()) {
            job.notes().add(lexicon.toString(), "there is no credit.txt, so the site credits no one for these signs");
        }
    }

    Origin of(BatchItem item) {
        Path file = item.input();
        Origin row = indexed.get(file);
        if (row != null) {
            return row;
        }
        List<String> names = item.sign().isPresent()
                ? collection(file).get(item.sign().getAsInt()).names()
                : List.of(item.gloss(), name(file));
        boolean holdsMany = item.sign().isPresent() || folder(file).isPresent();
        return new Origin(
                credit(file),
                Optional.ofNullable(checkers.get(new Place(file, item.sign().orElse(0)))),
                names,
                inputs.size() > 1 && holdsMany ? name(folder(file).orElse(file)) : "");
    }

    /** Signs that share a gloss are numbered as in a text, where letters come last. */
    private void findCheckers(Path checks, List<BatchItem> items) {
        Checks lines = new Checks(read(checks).orElseThrow());
        Map<Path, BatchItem> byFile = new TreeMap<>(Comparator.comparing((Path file) ->
                        Text.fold(String.valueOf(file.getParent())).endsWith("alphabet"))
                .thenComparing(Path::toString));
        items.forEach(item -> byFile.putIfAbsent(item.input(), item));
        byFile.forEach((file, item) -> {
            List<String> glosses = item.sign().isPresent()
                    ? collection(file).stream().map(Sign::gloss).toList()
                    : List.of(item.gloss());
            for (int i = 0; i < glosses.size(); i++) {
                Place place = new Place(file, i);
                lines.next(glosses.get(i)).ifPresent(who -> checkers.put(place, who));
            }
        });
    }

    private Credit credit(Path file) {
        Optional<Path> credit = nearest(CREDIT, file);
        Path lexicon = folder(file).isEmpty()
                ? root(file)
                : credit.map(Path::getParent).orElse(root(file));
        return new Credit(
                name(lexicon), credit.flatMap(this::read).map(Lexicon::credit).orElse(""));
    }

    /** Returns the input that holds a file. A file of one sign that is named by itself belongs to its folder. */
    private Path root(Path file) {
        return folder(file).orElseGet(() -> collections.containsKey(file) ? file : parent(file));
    }

    private Optional<Path> folder(Path file) {
        return inputs.stream()
                .filter(input -> !input.equals(file) && (input.toString().isEmpty() || file.startsWith(input)))
                .findFirst();
    }

    /** Looks beside a sign's file, and then upward as far as its input. */
    private Optional<Path> nearest(String name, Path file) {
        Path top = folder(file).orElse(parent(file));
        for (Path folder = parent(file); ; folder = parent(folder)) {
            if (read(folder.resolve(name)).isPresent()) {
                return Optional.of(folder.resolve(name));
            }
            if (folder.equals(top) || folder.equals(parent(folder))) {
                return Optional.empty();
            }
        }
    }

    /** Opens a lexicon of this one text file and no signs, if the file is there in any case of letters. */
    private Optional<Lexicon> read(Path text) {
        return texts.computeIfAbsent(text, file -> {
            Path folder = parent(file);
            String[] names = folder.toAbsolutePath().toFile().list();
            return Spelling.match(String.valueOf(file.getFileName()), names == null ? List.of() : List.of(names))
                    .map(found -> job.lexicon(folder.toString(), new Texts("lexicon", folder, List.of(found))));
        });
    }

    private List<Sign> collection(Path file) {
        return Objects.requireNonNull(collections.get(file));
    }

    private static Path parent(Path path) {
        return Objects.requireNonNullElse(path.getParent(), Path.of(""));
    }

    static String name(Path path) {
        return Files.isDirectory(path)
                ? Objects.toString(path.toAbsolutePath().normalize().getFileName(), "")
                : Source.of(path).stem();
    }
}
