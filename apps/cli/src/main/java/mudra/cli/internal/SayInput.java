package mudra.cli.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import mudra.api.Job;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.lexicon.SayOptions;
import mudra.api.lexicon.Saying;
import mudra.io.json.Json;
import mudra.io.subtitles.Subtitles;
import mudra.io.text.Text;
import mudra.io.xml.Xml;

/** Tells what the words of {@code say} are: glosses, a file of them, or subtitles. */
final class SayInput {
    private static final Pattern SURELY_A_FILE = Pattern.compile("(?is).+\\.txt|/dev/(?:stdin|fd/\\d+)");

    private static final Pattern JSON = Pattern.compile("\\[?\\s*+\\{\\s*+\"");

    private SayInput() {}

    static Saying say(Job job, List<String> words, SayOptions options) {
        String text = String.join(" ", words);
        if (words.size() > 1
                || !(Subtitles.isNamed(text) || SURELY_A_FILE.matcher(text).matches() || new File(text).isFile())) {
            return job.say(text, options);
        }
        Source file = Source.of(Path.of(text));
        if (Subtitles.recognises(file)) {
            return job.say(file, options);
        }
        // A gloss stays one, though a file may have its name.
        if (text.matches("[^./\\\\]+")) {
            return job.say(text, options);
        }
        if (Subtitles.isNamed(text)) {
            return job.say(file, options);
        }
        if (job.formats().isClip(file)
                || Xml.rootOf(file).isPresent()
                || JSON.matcher(Json.head(file)).lookingAt()) {
            throw new MudraException(
                    file.name(),
                    "this file holds neither glosses nor subtitles",
                    "Play a sign with render, or give it as --lexicon.");
        }
        String contents = Text.read(file, Limits.DEFAULT, job.notes());
        try {
            return job.say(contents, options);
        } catch (MudraException e) {
            Problem first = e.problems().get(0);
            boolean aboutText = e.problems().size() == 1 && first.place().equals(Text.quote(contents));
            throw aboutText ? new MudraException(file.name(), first.cause(), first.fix(), e) : e;
        }
    }
}
