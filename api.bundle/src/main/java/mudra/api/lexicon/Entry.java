package mudra.api.lexicon;

import java.util.List;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;

/** A sign or a letter of a lexicon, not yet read. Immutable, and free of any job. */
public final class Entry {
    private final String gloss;
    private final List<String> names;
    private final boolean letter;
    private final boolean recording;
    private final String language;
    private final String file;
    private final Function<Job, Clip> reading;

    private Entry(
            String gloss,
            List<String> names,
            boolean letter,
            boolean recording,
            String language,
            String file,
            Function<Job, Clip> reading) {
        this.gloss = gloss;
        this.names = List.copyOf(names);
        this.letter = letter;
        this.recording = recording;
        this.language = language;
        this.file = file;
        this.reading = reading;
    }

    /** Makes a sign that is found by its gloss, with or without annotations. The clip's mark says where the sign is. */
    public static Entry of(String gloss, Function<Job, Clip> reading) {
        return new Entry(gloss, List.of(gloss), false, false, "", "", reading);
    }

    /** Says what it is found by. Of two entries with one name, the one that has it earlier in this list wins. */
    public Entry withNames(List<String> strongestFirst) {
        return new Entry(gloss, strongestFirst, letter, recording, language, file, reading);
    }

    /** Says whether it serves for spelling alone, so that the letter I and the sign I can differ. */
    public Entry withLetter(boolean isLetter) {
        return new Entry(gloss, names, isLetter, recording, language, file, reading);
    }

    /** Says whether it was filmed, and so may show a left-handed signer. */
    public Entry withRecording(boolean isRecording) {
        return new Entry(gloss, names, letter, isRecording, language, file, reading);
    }

    /** Says which sign language it belongs to, by its ISO 639-3 code, in a lexicon that holds several. */
    public Entry withLanguage(String code) {
        return new Entry(gloss, names, letter, recording, code, file, reading);
    }

    /** Says which file an index names for it. */
    public Entry withFile(String path) {
        return new Entry(gloss, names, letter, recording, language, path, reading);
    }

    /** Returns the path that an index gives for it, with forward slashes; empty if it is from no index. */
    public String file() {
        return file;
    }

    /** Returns its own sign language; empty if it is that of its lexicon. */
    public String language() {
        return language;
    }

    public String gloss() {
        return gloss;
    }

    public List<String> names() {
        return names;
    }

    public boolean isLetter() {
        return letter;
    }

    public boolean isRecording() {
        return recording;
    }

    /**
     * Reads the sign in a job, which gets its notes.
     *
     * @throws MudraException if it cannot be used
     */
    public Clip read(Job job) {
        return reading.apply(job);
    }
}
