package mudra.io.subtitles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.io.subtitles.Subtitles.Cue;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Reads the dialogue of SubStation Alpha files ({@code .ssa} and {@code .ass}). */
final class SubStation {
    private static final Pattern START = Pattern.compile("(?i)\\s*+(?:;.*+\\s*+){0,20}\\[(?:Script Info|Events)]");
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}):(\\d\\d?):(\\d\\d?)(?:[.:](\\d{1,9}))?");

    /** Braces hold styling or a remark, and neither is shown. */
    private static final Pattern BRACES = Pattern.compile("\\{[^{}]*+}");

    /** Any scale but 0 makes the text after it the commands of a drawing. */
    private static final Pattern DRAWING = Pattern.compile("\\\\p(\\d)");

    /** The columns where no Format line names them. */
    private static final List<String> USUAL =
            List.of("layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text");

    private SubStation() {}

    static boolean recognises(String head) {
        return START.matcher(head).lookingAt();
    }

    /** Returns the cues in order of time, which the format does not ask of a file. */
    static List<Cue> cues(String file, String text) {
        Problems problems = new Problems();
        List<Cue> cues = new ArrayList<>();
        List<String> lines = text.lines().map(Text::trim).toList();
        List<String> columns = USUAL;
        boolean inEvents = false;
        for (int i = 0; i < lines.size(); i++) {
            String place = file + ":" + (i + 1);
            String[] parts = lines.get(i).split(":", 2);
            String key = Text.fold(parts[0]);
            if (key.startsWith("[")) {
                inEvents = key.equals("[events]");
            } else if (parts.length == 2 && key.equals("format") && inEvents) {
                columns = columns(parts[1], place);
            } else if (parts.length == 2 && key.equals("dialogue")) {
                List<String> named = columns;
                problems.attempt(() -> cues.add(cue(parts[1], named, place)));
            }
        }
        problems.throwIfAny();
        // An outline or a shadow is drawn as the same line on another layer.
        Set<Cue> seen = new HashSet<>();
        return cues.stream()
                .filter(cue -> seen.add(new Cue(cue.start(), cue.end(), cue.text(), "")))
                .sorted(Comparator.comparingDouble(Cue::start))
                .toList();
    }

    private static List<String> columns(String format, String place) {
        List<String> columns = Stream.of(format.split(",", -1)).map(Text::fold).toList();
        if (!columns.containsAll(List.of("start", "end")) || columns.indexOf("text") != columns.size() - 1) {
            throw new MudraException(
                    place, "the Format line does not name Start, End and, last of all, Text", "Correct it.");
        }
        return columns;
    }

    private static Cue cue(String dialogue, List<String> columns, String place) {
        String[] cells = dialogue.split(",", columns.size());
        if (cells.length < columns.size()) {
            throw new MudraException(
                    place,
                    "the line has " + cells.length + " of its " + columns.size() + " fields",
                    "Give each field that the Format line names.");
        }
        double start = seconds(cells[columns.indexOf("start")], place);
        double end = seconds(cells[columns.indexOf("end")], place);
        return new Cue(start, end, shown(cells[cells.length - 1]), place);
    }

    private static double seconds(String cell, String place) {
        Matcher time = TIME.matcher(Text.trim(cell));
        if (!time.matches()) {
            throw new MudraException(place, Text.quote(cell) + " is no time", "Write it as 0:01:02.50.");
        }
        return CueBlocks.seconds(time, 1, place);
    }

    private static String shown(String text) {
        StringBuilder shown = new StringBuilder();
        boolean drawing = false;
        int done = 0;
        for (Matcher braces = BRACES.matcher(text); braces.find(); done = braces.end()) {
            shown.append(drawing ? "" : text.substring(done, braces.start()));
            for (Matcher scale = DRAWING.matcher(braces.group()); scale.find(); ) {
                drawing = !scale.group(1).equals("0");
            }
        }
        return shown.append(drawing ? "" : text.substring(done)).toString().replace("\\n", "\n");
    }
}
