package mudra.fuzz.use;

import java.util.List;
import mudra.api.Job;
import mudra.api.base.Source;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.SayOptions;
import mudra.batch.internal.ManifestDoor;
import mudra.cli.internal.OptionDoor;
import mudra.fuzz.Input;
import mudra.fuzz.use.Target.Trial;

/** What people type, and tables that name other files. */
final class TextUses {
    private TextUses() {}

    static void say(Trial trial) {
        Job job = trial.job();
        Promises.survivesSaving(
                job, job.say(trial.input().text(), SayOptions.DEFAULT).clip());
    }

    static void subtitles(Trial trial) {
        Job job = trial.job();
        Promises.survivesSaving(
                job, job.say(Source.of(trial.file()), SayOptions.DEFAULT).clip());
    }

    static void lexicon(Trial trial) {
        Job job = trial.job();
        Input.allIn(Targets.ROOT.resolve("examples/clips")).forEach(clip -> clip.saveIn(trial.beside("clips")));
        Lexicon lexicon = job.lexicon(trial.file().toString());
        lexicon.search("a");
        Promises.survivesSaving(
                job,
                job.say("thanks two #ab", SayOptions.DEFAULT.withLexicons(List.of(lexicon)))
                        .clip());
    }

    /** The file's stem is the language. */
    static void speech(Trial trial) {
        trial.job().speech().pronounce(trial.input().text(), trial.input().stem());
    }

    static void manifest(Trial trial) {
        ManifestDoor.read(trial.file());
    }

    /** The file's stem is the kind of value. */
    static void option(Trial trial) {
        OptionDoor.parse(trial.input().stem(), trial.input().text().strip());
    }
}
