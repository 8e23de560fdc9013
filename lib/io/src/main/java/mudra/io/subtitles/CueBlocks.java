package mudra.io.subtitles;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.subtitles.Subtitles.Cue;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Reads SubRip, WebVTT and SBV, in which a cue is a line of times and the lines under it. */
final class CueBlocks {
    private static final String TIME = "(?:(\\d{1,6}) ?: ?)?(\\d{1,3}) ?: ?(\\d{1,2})(?: ?[.,] ?(\\d{1,9}))?";

    /** Cue settings may follow the times. */
    private static final Pattern TIMES = Pattern.compile(TIME + " ?--> ?" + TIME + "(?: [A-Za-z].*)?");

    private static final Pattern SBV_TIMES = Pattern.compile(
            "(\\d{1,6}):(\\d\\d?):(\\d\\d?)\\.(\\d{1,9}) ?, ?(\\d{1,6}):(\\d\\d?):(\\d\\d?)\\.(\\d{1,9})");

    private static final Pattern MEANT_AS_TIMES = Pattern.compile("-?\\d[^ ]*[:.,][^ ]* ?-->.*|.*--> ?\\d+:\\d.*");

    /** Word processors turn the arrow's hyphens into dashes. */
    private static final Pattern OTHER_ARROW =
            Pattern.compile(TIME + " ?(?:[-\u2013\u2014]{1,3} ?>|\u2192) ?" + TIME + "(?: [A-Za-z].*)?");

    private static final Pattern NO_ARROW = Pattern.compile("\\d+:\\d+:\\d+[.,:]\\d+\\W*[\\d:.,]*");
    private static final Pattern FRACTION = Pattern.compile("\\d[.,]\\d");

    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern ASIDE = Pattern.compile("NOTE(?: .*)?|STYLE|REGION");
    private static final Pattern SIGNATURE = Pattern.compile("(?i)WEBVTT(?: .*)?");

    /** The first cue's times come within this many lines of words, even under a title. */
    private static final int OPENING_LINES = 8;

    private final String name;
    private final List<String> lines;
    private final boolean webVtt;
    private final boolean sbv;
    private final Notes notes;
    private final Problems problems = new Problems();

    CueBlocks(String name, String text, Notes notes) {
        this.name = name;
        this.notes = notes;
        lines = linesOf(text);
        webVtt = isWebVtt(lines);
        sbv = !webVtt
                && lines.stream()
                        .filter(line ->
                                line.contains("-->") || SBV_TIMES.matcher(line).matches())
                        .limit(1)
                        .anyMatch(line -> !line.contains("-->"));
    }

    /** Tells whether a file that starts so is meant as one of these formats, sound or not. */
    static boolean recognises(String head) {
        List<String> lines = linesOf(head);
        return isWebVtt(lines)
                || lines.stream()
                        .filter(line -> !line.isEmpty())
                        .limit(OPENING_LINES)
                        .anyMatch(line -> Character.isDigit(line.charAt(0))
                                && ((hasArrow(line) && line.indexOf('"') < 0)
                                        || SBV_TIMES.matcher(line).matches()
                                        || (OTHER_ARROW.matcher(line).matches() && hasFraction(line))));
    }

    private static List<String> linesOf(String text) {
        return text.lines()
                .map(line -> SPACES.matcher(Text.trim(line)).replaceAll(" "))
                .toList();
    }

    private static boolean isWebVtt(List<String> lines) {
        return lines.stream().filter(line -> !line.isEmpty()).limit(1).anyMatch(SIGNATURE.asMatchPredicate());
    }

    private static boolean hasArrow(String line) {
        return line.length() < 500
                && line.contains("-->")
                && (TIMES.matcher(line).matches()
                        || MEANT_AS_TIMES.matcher(line).matches());
    }

    private static boolean hasFraction(String line) {
        return FRACTION.matcher(line).find();
    }

    /** Tells whether a line holds a cue's times, or stands where they belong and fails to. Any other line is text. */
    private boolean isTimes(int at) {
        String line = lines.get(at);
        if (sbv ? SBV_TIMES.matcher(line).matches() : hasArrow(line)) {
            return true;
        }
        boolean numbered = at > 0 && NUMBER.matcher(lines.get(at - 1)).matches();
        boolean inPlace = hasFraction(line) ? numbered || opensBlock(at) : numbered && opensBlock(at - 1);
        return inPlace
                && line.length() < 500
                && (OTHER_ARROW.matcher(line).matches()
                        || NO_ARROW.matcher(line).matches());
    }

    private boolean opensBlock(int line) {
        return line == 0 || lines.get(line - 1).isEmpty();
    }

    /** Returns every cue as it is written, with its markup and its line breaks. */
    List<Cue> cues() {
        List<Integer> timed = new ArrayList<>();
        boolean aside = false;
        for (int i = 0; i < lines.size(); i++) {
            aside = !lines.get(i).isEmpty() && (aside || opensAside(i));
            if (aside ? TIMES.matcher(lines.get(i)).matches() : isTimes(i)) {
                timed.add(i);
                aside = false;
            }
        }
        if (!webVtt && !timed.isEmpty() && !words(0, textEnd(timed.get(0))).isEmpty()) {
            notes.add(name, "the text before the first cue was left out");
        }
        List<Cue> cues = new ArrayList<>();
        for (int i = 0; i < timed.size(); i++) {
            int line = timed.get(i);
            int end = i + 1 < timed.size() ? textEnd(timed.get(i + 1)) : lines.size();
            problems.attempt(() -> cues.add(cue(line, end)));
        }
        problems.throwIfAny();
        return cues;
    }

    private boolean opensAside(int line) {
        return webVtt && opensBlock(line) && ASIDE.matcher(lines.get(line)).matches();
    }

    /** Returns where the words before a line of times end, short of that cue's number or name. */
    private int textEnd(int times) {
        int before = times - 1;
        if (before < 0 || sbv) {
            return times;
        }
        // A file whose line ends were converted twice has an empty line after every line.
        if (before > 2 && lines.get(before).isEmpty() && isNumberedApart(before - 1)) {
            return before - 1;
        }
        boolean opensBlock = opensBlock(before);
        boolean numbered = NUMBER.matcher(lines.get(before)).matches() && (opensBlock || !isTimes(before - 1));
        return numbered || (webVtt && opensBlock) ? before : times;
    }

    private boolean isNumberedApart(int line) {
        return NUMBER.matcher(lines.get(line)).matches() && lines.get(line - 1).isEmpty() && !isTimes(line - 2);
    }

    private Cue cue(int line, int textEnd) {
        Matcher times = (sbv ? SBV_TIMES : TIMES).matcher(lines.get(line));
        if (!times.matches()) {
            throw new MudraException(place(line), Text.quote(lines.get(line)) + " is not a cue's two times", form());
        }
        double start = seconds(times, 1, place(line));
        double end = seconds(times, 5, place(line));
        return new Cue(start, end, words(line + 1, textEnd), place(line));
    }

    private String form() {
        return sbv ? "Write them as 0:01:02.500,0:01:04.000." : "Write them as 00:01:02,500 --> 00:01:04,000.";
    }

    private String words(int from, int to) {
        List<String> words = new ArrayList<>();
        boolean aside = false;
        for (int i = from; i < to; i++) {
            String line = lines.get(i);
            aside = !line.isEmpty() && (aside || opensAside(i));
            if (line.isEmpty() || aside) {
                continue;
            }
            if (!words.isEmpty() && from > 0 && lines.get(i - 1).isEmpty()) {
                if (NUMBER.matcher(line).matches()) {
                    problems.add(place(i), "cue " + line + " has no line of times", form());
                } else {
                    notes.add(place(i), Text.quote(line) + " has no times, so it was read as part of the cue above");
                }
            }
            words.add(line);
        }
        String text = String.join("\n", words);
        return from == 0 && NUMBER.matcher(text).matches() ? "" : text;
    }

    private String place(int line) {
        return name + ":" + (line + 1);
    }

    /** Reads four groups from {@code group} on: hours, minutes, seconds and decimals. The outer two may be absent. */
    static double seconds(MatchResult time, int group, String place) {
        String hours = time.group(group);
        int minutes = Integer.parseInt(time.group(group + 1));
        int seconds = Integer.parseInt(time.group(group + 2));
        if (seconds > 59 || (hours != null && minutes > 59)) {
            throw new MudraException(place, "a time has more than 59 minutes or seconds", "Correct it.");
        }
        long whole = (hours == null ? 0 : Long.parseLong(hours) * 3600) + minutes * 60L + seconds;
        return Double.parseDouble(whole + "." + (time.group(group + 3) == null ? "0" : time.group(group + 3)));
    }
}
