package mudra.lexicon.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.lexicon.Entry;
import mudra.io.table.Table;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** An {@code index.csv}: a row for each sign, with its file, its words and glosses, and its times in milliseconds. */
final class IndexFile {
    private static final Set<String> KEY_COLUMNS = Set.of("path");

    /** The least length of a sign in seconds, which is a frame or two. */
    private static final double SHORTEST = 0.05;

    private final Source source;
    private final Content folder;
    private final Table table;
    private final List<String> columns;
    private final List<Listed> listed = new ArrayList<>();

    private record Listed(Entry entry, double priority) {}

    IndexFile(Source source, Content folder, Notes notes) {
        this.source = source;
        this.folder = folder;
        table = Table.read(source, KEY_COLUMNS, Limits.DEFAULT, notes);
        columns = table.columns();
        table.requireSingle(
                List.of("path", "glosses", "gloss", "words", "word", "start", "end", "priority", "signed_language"));
        if (Stream.of("glosses", "gloss", "words", "word").noneMatch(columns::contains)) {
            throw new MudraException(
                    table.header().place(), "no column says what each sign means", "Add the column glosses or words.");
        }
        Problems tooShort = new Problems();
        for (Table.Row row : table.rows()) {
            String gloss = cell(row, "glosses", "gloss").isEmpty()
                    ? cell(row, "words", "word")
                    : cell(row, "glosses", "gloss");
            if (gloss.isEmpty()) {
                notes.add(row.place(), "the row has no gloss or word, and is left out of the lexicon");
            } else {
                listed.add(list(row, gloss, tooShort));
            }
        }
        // Times in the wrong unit spoil the other rows too, although those may look sound.
        tooShort.throwIfAny();
    }

    static boolean recognises(Source source) {
        return Table.hasHeader(Text.head(source), KEY_COLUMNS);
    }

    String language() {
        return listed.stream()
                .map(row -> row.entry().language())
                .filter(language -> !language.isEmpty())
                .findFirst()
                .orElse("");
    }

    List<Entry> entries() {
        return listed.stream()
                .sorted(Comparator.comparingDouble(Listed::priority))
                .map(Listed::entry)
                .toList();
    }

    /** A row that cannot be read is reported when its sign is used, or when the index is validated. */
    private Listed list(Table.Row row, String gloss, Problems tooShort) {
        String file = cell(row, "path").replace('\\', '/');
        Entry entry;
        double priority = 0;
        try {
            priority = number(row, "priority");
            entry = Entry.of(gloss, reading(row, file, tooShort)).withRecording(isRecording(file));
        } catch (MudraException e) {
            entry = Entry.of(gloss, job -> {
                throw new MudraException(e.problems());
            });
        }
        return new Listed(
                entry.withNames(List.of(gloss, cell(row, "words", "word")))
                        .withFile(file)
                        .withLetter(LexiconFiles.inAlphabet(file))
                        .withLanguage(Text.fold(cell(row, "signed_language"))),
                priority);
    }

    private Function<Job, Clip> reading(Table.Row row, String file, Problems tooShort) {
        if (file.isEmpty()) {
            throw new MudraException(row.place(), "the row has no path", "Fill it in.");
        }
        double start = seconds(row, "start");
        double end = seconds(row, "end");
        if (start < 0 || end < 0 || (end != 0 && end <= start)) {
            tooShort.add(row.place(), "start and end give no stretch of time", "Give milliseconds, or 0,0 for all.");
        } else if (end != 0 && end - start < SHORTEST) {
            tooShort.add(
                    row.place(),
                    "the sign would last " + Numbers.format((end - start) * 1000, 3)
                            + " ms, so the times look like seconds",
                    "Give them in milliseconds.");
        }
        return job -> stretch(job.read(folder.file(file)), start, end, row.place(), job);
    }

    private Clip stretch(Clip clip, double start, double end, String place, Job job) {
        double length = clip.duration();
        if (start > 0 && start > length - SHORTEST) {
            throw new MudraException(
                    place,
                    "the start leaves no sign before the file's end, at " + Math.round(length * 1000) + " ms",
                    "Give the times in milliseconds.");
        }
        // A file's length counts its last frame, which a clip's does not.
        if (end > length + 0.1) {
            job.notes().add(source.name(), "some end times lie after the ends of their files, which are used instead");
        }
        double until = end == 0 ? length : Math.min(end, length);
        return start == 0 && until == length ? clip : job.edits().cut(clip, start, until);
    }

    private String cell(Table.Row row, String... names) {
        return Stream.of(names)
                .filter(columns::contains)
                .map(name -> row.cells().get(columns.indexOf(name)))
                .findFirst()
                .orElse("");
    }

    /** A file that cannot be read is reported when its sign is used. */
    private boolean isRecording(String file) {
        try {
            return SignFile.isRecording(folder.file(file));
        } catch (MudraException e) {
            return false;
        }
    }

    private double seconds(Table.Row row, String column) {
        if (table.mayGroupThousands(cell(row, column))) {
            throw new MudraException(
                    row.place(),
                    "the " + column + " " + Text.quote(cell(row, column))
                            + " may have decimals or a thousands separator",
                    "Write whole milliseconds, such as 1400.");
        }
        return number(row, column) / 1000;
    }

    private double number(Table.Row row, String column) {
        String text = cell(row, column);
        return text.isEmpty()
                ? 0
                : Numbers.parse(text)
                        .orElseThrow(() -> new MudraException(
                                row.place(),
                                "the " + column + " " + Text.quote(text) + " is no number",
                                "Correct it."));
    }
}
