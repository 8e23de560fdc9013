package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.ReadContext;
import mudra.io.text.Numbers;
import mudra.io.text.Text;

/** A trimmed line of a file, and its place. */
record Line(String place, String text) {
    private static final Pattern SEPARATOR = Pattern.compile("[\\h;|]++");
    private static final Pattern COMMA_AFTER_NUMBER = Pattern.compile(",(?!\\d)");

    /** Returns all lines, empty ones included. */
    static List<Line> all(Source source, ReadContext context) {
        return split(source.name(), Text.read(source, context.limits(), context.notes()));
    }

    static List<Line> split(String file, String text) {
        List<Line> lines = new ArrayList<>();
        text.lines().forEach(line -> lines.add(new Line(file + ":" + (lines.size() + 1), Text.trim(line))));
        return lines;
    }

    /** Returns the cells of a line of a number and a name, however a spreadsheet split them. A comment has none. */
    List<String> cells() {
        String plain = COMMA_AFTER_NUMBER.matcher(text.replace("\"", "")).replaceAll(" ");
        return text.startsWith("#")
                ? List.of()
                : SEPARATOR
                        .splitAsStream(plain)
                        .map(Text::trim)
                        .filter(cell -> !cell.isEmpty())
                        .toList();
    }

    /** Returns its two cells, or refuses it. */
    List<String> pair(String what) {
        return Optional.of(cells()).filter(cells -> cells.size() == 2).orElseThrow(() -> expected(what));
    }

    /** Reads a part of this line as a number; {@code what} names it for the message. */
    double number(String part, String what) {
        return Numbers.parse(part).orElseThrow(() -> expected(what));
    }

    /** Reads a part of this line as a frame. A comma or a point before three digits may part thousands, so it is refused. */
    double frame(String part, String what) {
        if (Numbers.mayHaveThousands(part.replace('.', ','))) {
            throw new MudraException(
                    place, Text.quote(part) + " may have decimals or a thousands separator", "Write a whole number.");
        }
        return number(part, what);
    }

    MudraException expected(String what) {
        return new MudraException(
                place,
                "expected " + what + ", but found " + Text.quote(text),
                "Correct the line, or export the file again.");
    }
}
