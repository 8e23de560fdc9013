package mudra.io.subtitles;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.text.Text;

/** Reads SubRip, WebVTT, SBV and SubStation Alpha files as the words that are spoken, with their times. */
public final class Subtitles {
    /**
     * One subtitle, with its times in seconds.
     *
     * @param text as {@link #read} gives it, one line with no markup, and never empty
     * @param place the file and line of its times, for messages
     */
    public record Cue(double start, double end, String text, String place) {
        public Cue {
            if (end < start) {
                throw new MudraException(place, "the cue ends before it starts", "Correct one of its times.");
            }
        }

        Cue withText(String words) {
            return new Cue(start, end, words, place);
        }
    }

    /** The endings of the formats that are read. */
    public static final List<String> ENDINGS = List.of(".srt", ".vtt", ".sbv", ".ass", ".ssa");

    /** Some 15,000 cues: ten times a feature film's. */
    private static final long MOST_BYTES = 1 << 20;

    private Subtitles() {}

    /** Tells whether a name ends as those of subtitles do, in a format that is read or one that is refused. */
    public static boolean isNamed(String file) {
        String name = Text.fold(file);
        return Stream.concat(ENDINGS.stream(), UnreadSubtitles.ENDINGS.stream())
                .anyMatch(ending -> name.endsWith(ending) && !name.equals(ending));
    }

    /** Tells by its content whether a file is meant as subtitles, even if it is damaged or its format is not read. */
    public static boolean recognises(Source source) {
        String head = Text.head(source);
        return CueBlocks.recognises(head)
                || SubStation.recognises(head)
                || UnreadSubtitles.formatOf(source).isPresent();
    }

    /**
     * Returns the cues that have words, at least one, in order of their starts. They may overlap. Speakers' names, sounds in
     * round brackets and the lines that rolling captions show again are left out. Square brackets stay, since they may
     * hold directions.
     *
     * @throws MudraException with every problem and its line
     */
    public static List<Cue> read(Source source, Limits limits, Notes notes) {
        UnreadSubtitles.refuse(source);
        String text = Text.read(source, Math.min(limits.textBytes(), MOST_BYTES), notes);
        List<Cue> written = SubStation.recognises(Text.head(source))
                ? SubStation.cues(source.name(), text)
                : inOrder(new CueBlocks(source.name(), text, notes).cues(), notes);
        CueAsides asides = new CueAsides(notes);
        written.forEach(cue -> CueMarkup.voices(cue.text()).forEach(voice -> asides.skipSpeaker(voice, cue.place())));
        List<Cue> shown = written.stream()
                .map(cue -> cue.withText(CueMarkup.plain(cue.text())))
                .toList();
        List<Cue> once = RollingCaptions.unrolled(shown, notes);
        once.stream()
                .filter(cue -> cue.text().isEmpty())
                .forEach(cue -> notes.add(cue.place(), "the cue has no words, so it was left out"));
        List<Cue> spoken = once.stream()
                .map(asides::spoken)
                .filter(cue -> !cue.text().isEmpty())
                .toList();
        if (spoken.isEmpty()) {
            throw new MudraException(
                    source.name(),
                    "there is no cue with words",
                    "Give SRT, WebVTT, SBV or ASS, in which each cue has its times and its words.");
        }
        return spoken;
    }

    private static List<Cue> inOrder(List<Cue> cues, Notes notes) {
        for (int i = 1; i < cues.size(); i++) {
            if (cues.get(i).start() < cues.get(i - 1).start()) {
                notes.add(cues.get(i).place(), "the cue starts before the one above it, so cues were sorted by time");
                break;
            }
        }
        return cues.stream().sorted(Comparator.comparingDouble(Cue::start)).toList();
    }
}
