package mudra.io.table;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/**
 * A CSV file as a spreadsheet or a person saved it: split by commas, semicolons, tabs or bars, perhaps with a title above
 * the header, and with empty rows.
 *
 * @param header the row of column names
 * @param rows those below it that are not empty, each as wide as the header
 * @param separator what splits the cells
 */
public record Table(Row header, List<Row> rows, char separator) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern GAPS = Pattern.compile("(?<=\\p{L})[\\h_-]+(?=\\p{L})");
    private static final int LINES_BEFORE_HEADER = 20;

    /** More than a spreadsheet's 16,384, which it may save though they are empty. */
    private static final int MOST_COLUMNS = 20_000;

    /** Short rows are filled up to the header's width, so a small file can ask for many. */
    private static final int MOST_CELLS = 50_000_000;

    /** One row's trimmed cells, and its file and line. */
    public record Row(String place, List<String> cells) {}

    /** Tells whether the start of a text has a header that names one of these columns, given as {@link #joined}. */
    public static boolean hasHeader(String text, Set<String> keyColumns) {
        return findHeader(text, keyColumns).isPresent();
    }

    /** Reads a table whose header is the first row that names one of these columns, given as {@link #joined}. */
    public static Table read(Source source, Set<String> keyColumns, Limits limits, Notes notes) {
        String text = Text.read(source, limits, notes);
        HeaderLine start = findHeader(text, keyColumns)
                .orElseThrow(() -> new MudraException(
                        source.name(),
                        text.isBlank() ? "the file is empty" : "no row of column names was found",
                        "Start it with a header that has the column " + String.join(" or ", new TreeSet<>(keyColumns))
                                + "."));
        if (text.substring(0, start.offset())
                .lines()
                .anyMatch(line -> !line.startsWith("sep=") && line.chars().anyMatch(Character::isLetterOrDigit))) {
            notes.add(source.name() + ":1", "the text above the header was skipped");
        }
        List<Row> rows = split(source.name(), text.substring(start.offset()), start);
        Row header = rows.get(0);
        if (header.cells().stream().map(Table::joined).noneMatch(keyColumns::contains)) {
            // The search for the header passes over quotes.
            throw new MudraException(
                    header.place(),
                    "quotes in the header hide a column's name",
                    "Remove any stray quote. Quote each name by itself, and not the whole row.");
        }
        Problems problems = new Problems();
        List<Row> body = rows.stream()
                .skip(1)
                .filter(row -> !row.cells().equals(header.cells()))
                .map(row -> fit(row, header, problems))
                .toList();
        problems.throwIfAny();
        return new Table(header, body, start.separator());
    }

    /** Returns the header's names as they are compared, so that {@code Mark End} is {@code mark_end}. */
    public List<String> columns() {
        return header.cells().stream()
                .map(name -> Text.fold(name).replaceAll("[\\h-]+", "_"))
                .toList();
    }

    /** Returns a column's name as one word in lower case, so that {@code Jaw Open} is {@code JawOpen}. */
    public static String joined(String name) {
        return GAPS.matcher(Text.fold(name)).replaceAll("");
    }

    /** Refuses a header that names one of these columns twice. */
    public void requireSingle(Collection<String> used) {
        List<String> columns = columns();
        Set<String> wanted = Set.copyOf(used);
        Set<String> seen = new HashSet<>();
        for (String column : columns) {
            if (!column.isEmpty() && !seen.add(column) && wanted.contains(column)) {
                throw new MudraException(
                        header.place(), "the column " + Text.quote(column) + " is there twice", "Remove one of them.");
            }
        }
    }

    /** Tells whether a cell such as {@code 1,400} may be a whole number with a thousands separator. */
    public boolean mayGroupThousands(String cell) {
        return Text.plain(cell).matches(separator == ',' ? "[1-9]\\d{0,2},\\d{3}" : "[1-9]\\d{0,2}[.,]\\d{3}");
    }

    /** Tells whether a comma in this table's numbers is surely a decimal one, by its semicolons or a cell such as 0,5. */
    public boolean hasDecimalCommas() {
        return separator == ';'
                || rows.stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell -> cell.contains(",")
                                && Numbers.parse(cell).isPresent()
                                && !Numbers.mayHaveThousands(cell));
    }

    /** Writes one row of a comma-separated file. Cells of text must come from {@link TextCells#escape}. */
    public static void writeRow(Writer out, List<String> cells) throws IOException {
        out.write(cells.stream()
                .map(cell -> cell.matches("[^\",\\n\\r]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(",", "", "\n")));
    }

    private record HeaderLine(int linesBefore, int offset, char separator) {}

    private static Optional<HeaderLine> findHeader(String text, Set<String> keyColumns) {
        int offset = 0;
        List<String> lines = text.lines().limit(LINES_BEFORE_HEADER).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            char separator = Collections.max(
                    SEPARATORS,
                    Comparator.comparingLong(
                            mark -> line.chars().filter(c -> c == mark).count()));
            if (Stream.of(line.split(Pattern.quote(String.valueOf(separator))))
                    .anyMatch(cell -> keyColumns.contains(joined(cell.replace("\"", ""))))) {
                return Optional.of(new HeaderLine(i, offset, separator));
            }
            offset += line.length() + 1;
        }
        return Optional.empty();
    }

    private static List<Row> split(String file, String text, HeaderLine start) {
        List<Row> rows = new ArrayList<>();
        int line = start.linesBefore() + 1;
        try (CsvParser parser =
                new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(start.separator()));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                String place = file + ":" + line;
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    line += (int)
                            parser.getText().chars().filter(c -> c == '\n').count();
                    cells.add(TextCells.unescape(Text.trim(parser.getText())));
                    checkSize(place, cells.size(), MOST_COLUMNS, "columns");
                }
                line++;
                if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.add(new Row(place, cells));
                    checkSize(place, (long) rows.size() * rows.get(0).cells().size(), MOST_CELLS, "cells");
                }
            }
        } catch (StreamConstraintsException e) {
            throw Json.pastLimit(file + ":" + line, e);
        } catch (IOException e) {
            throw new MudraException(
                    file + ":" + line,
                    "a quoted cell is not closed properly",
                    "Check the quotes, and that the file is whole.",
                    e);
        }
        return rows;
    }

    private static void checkSize(String place, long count, int limit, String things) {
        if (count > limit) {
            throw new MudraException(
                    place, "the table has more than the limit of " + limit + " " + things, "Split it, or trim it.");
        }
    }

    private static Row fit(Row row, Row header, Problems problems) {
        List<String> cells = new ArrayList<>(row.cells());
        int width = header.cells().size();
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).isEmpty() && (i >= width || header.cells().get(i).isEmpty())) {
                problems.add(
                        row.place(),
                        "cell " + (i + 1) + ", " + Text.quote(cells.get(i)) + ", is under no column name",
                        "Name the column. If the numbers have decimal commas, split the cells with semicolons.");
                break;
            }
        }
        cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
        return new Row(row.place(), List.copyOf(cells.subList(0, width)));
    }
}
