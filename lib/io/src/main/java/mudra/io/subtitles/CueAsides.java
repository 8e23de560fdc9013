package mudra.io.subtitles;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.io.subtitles.Subtitles.Cue;
import mudra.io.text.Text;

/** Takes out of one file's cues what nobody says: sounds in round brackets, and who speaks. Each gets one note. */
final class CueAsides {
    /** Brackets that touch a word belong to a gloss, as in {@code hand(n)#1}, unless its script has no spaces. */
    private static final Pattern BRACKETS = Pattern.compile(
            "(?:(?<![\\p{L}\\p{M}\\p{N})])|(?<=[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}])(?!\\(\\p{IsLatin}))"
                    + "\\([^()]*+\\)|（[^（）]*+）");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A dash right before a number is its minus. */
    private static final String DASH = "[-\u2010\u2013\u2014]++(?![.,\\p{Sc}]?\\p{Nd}|>)";

    private static final String CHEVRONS = "(?<!>)>>++";

    /** Up to four words, none of which starts with a small letter. */
    private static final String NAME =
            "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}\\p{N}.'’_-]{0,30}+(?: [\\p{Lu}\\p{Lo}\\p{N}#&][\\p{L}\\p{M}\\p{N}.'’_-]{0,30}+){0,3}";

    /** A colon between digits is that of a time. */
    private static final String COLON = " {0,3}(?:(?<!\\p{Nd})[:：]|[:：](?!\\p{Nd}))";

    /** The groups are the mark of a new speaker, a direction that stands before the name, and the name. */
    private static final Pattern LABEL = Pattern.compile("(?m)(?:((?:^|(?<=[.!?…] )) {0,3}" + DASH + "|" + CHEVRONS
            + ")|^) {0,3}(\\[[^\\[\\]]*+] {0,3})?(" + NAME + ")" + COLON);

    /** A colon is left at the start by a name in round brackets. */
    private static final Pattern TURN = Pattern.compile("(?m)^ {0,3}(?:" + DASH + "(?: {0,3}:)?|:)|" + CHEVRONS);

    private static final Pattern SPACES = Pattern.compile("\\s++");

    private final Notes notes;
    private final Set<String> speakers = new HashSet<>();
    private final Set<String> sounds = new HashSet<>();

    CueAsides(Notes notes) {
        this.notes = notes;
    }

    /** Returns a cue with only its spoken words, on one line. They may be none. */
    Cue spoken(Cue cue) {
        String text = BRACKETS.matcher(cue.text())
                .replaceAll(found -> Matcher.quoteReplacement(withoutSound(found.group(), cue.place())));
        text = LABEL.matcher(text).replaceAll(found -> Matcher.quoteReplacement(withoutName(found, cue.place())));
        return cue.withText(
                Text.trim(SPACES.matcher(TURN.matcher(text).replaceAll(" ")).replaceAll(" ")));
    }

    void skipSpeaker(String name, String place) {
        if (speakers.add(Text.fold(name))) {
            notes.add(place, Text.quote(name) + " names a speaker, and was skipped wherever it does");
        }
    }

    /** A number in brackets is no sound. */
    private String withoutSound(String brackets, String place) {
        if (!LETTER.matcher(brackets).find()) {
            return brackets;
        }
        if (sounds.add(brackets)) {
            notes.add(place, Text.quote(brackets) + " was taken for a sound, and skipped wherever it stands");
        }
        return " ";
    }

    /** With no mark before it, a word and a colon may be spoken, unless that word has named a speaker before. */
    private String withoutName(MatchResult label, String place) {
        String name = label.group(3);
        if (label.group(1) == null && !speakers.contains(Text.fold(name))) {
            return label.group();
        }
        skipSpeaker(name, place);
        return " " + Objects.requireNonNullElse(label.group(2), "");
    }
}
