package mudra.format.lexicon.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.SayOptions;
import mudra.api.lexicon.Sayer;
import mudra.api.lexicon.Saying;
import mudra.format.lexicon.internal.files.LexiconFiles;
import mudra.format.lexicon.internal.motion.Schedule;
import mudra.format.lexicon.internal.motion.Score;
import mudra.io.Numbers;
import mudra.io.Subtitles;
import mudra.io.Text;
import org.osgi.service.component.annotations.Component;

/** Opens lexicons, and signs texts and subtitles from them. */
@Component
public final class LexiconSayer implements Sayer {
    /** Over six hours of signing, at some 500 a minute. */
    private static final int MOST_CHARACTERS = 200_000;

    @Override
    public String name() {
        return "lexicon index";
    }

    @Override
    public List<String> endings() {
        return List.of();
    }

    @Override
    public boolean recognises(Source source) {
        return LexiconFiles.isIndex(source);
    }

    @Override
    public Lexicon open(Path path, Job job) {
        return LexiconFiles.open(path, job);
    }

    @Override
    public Lexicon open(String name, Content folder, Job job) {
        return LexiconFiles.open(name, folder, job);
    }

    @Override
    public Saying say(String text, SayOptions options, Job job) {
        String name = Text.quote(text);
        checkLength(name, text.length());
        Composer composer = new Composer(options, job, seconds -> checkDuration(name, seconds));
        composer.read(text, "", false);
        composer.report().finish(name, options.missing());
        Schedule schedule = new Schedule();
        schedule.append(composer.passage(0));
        return finish(name, composer, schedule, job);
    }

    @Override
    public Saying say(Source subtitles, SayOptions options, Job job) {
        List<Subtitles.Cue> cues = Subtitles.read(subtitles, Limits.DEFAULT, job.notes());
        checkLength(
                subtitles.name(),
                cues.stream().mapToLong(cue -> cue.text().length()).sum());
        cues.forEach(cue -> checkDuration(cue.place(), cue.end()));
        double mostHaste = Math.max(1, options.maxSpeed() / options.speed());
        Composer composer = new Composer(options, job, seconds -> checkDuration(subtitles.name(), seconds / mostHaste));
        cues.forEach(cue -> composer.read(cue.text(), cue.place(), true));
        composer.report().finish(subtitles.name(), options.missing());
        List<Schedule.Passage> passages = IntStream.range(0, cues.size())
                .mapToObj(i -> new Schedule.Passage(cues.get(i), composer.passage(i)))
                .toList();
        Schedule schedule = new Schedule();
        schedule.fit(passages, mostHaste);
        checkDuration(subtitles.name(), schedule.end());
        schedule.overruns().forEach(overrun -> job.notes().add(overrun.place(), describe(overrun, options)));
        return finish(subtitles.name(), composer, schedule, job);
    }

    private static Saying finish(String name, Composer composer, Schedule schedule, Job job) {
        // The keys of a day take long to write, so the schedule is asked first.
        checkDuration(name, schedule.end());
        Clip clip = Score.of(name, schedule, composer.paradigm());
        checkDuration(name, clip.duration());
        // Signs that were sound alone may name what the common paradigm lacks.
        job.decoder(clip, job.anatomy("reference"));
        return new Saying(clip, composer.report().words(), schedule.overruns());
    }

    private static void checkLength(String name, long characters) {
        if (characters > MOST_CHARACTERS) {
            throw new MudraException(
                    name, "the text has more than the limit of " + MOST_CHARACTERS + " characters", "Split it.");
        }
    }

    private static void checkDuration(String name, double seconds) {
        if (seconds > Limits.DEFAULT.seconds()) {
            throw new MudraException(
                    name,
                    "the signing would last more than the limit of " + Math.round(Limits.DEFAULT.seconds())
                            + " seconds",
                    "Split the text, or check its times.");
        }
    }

    private static String describe(Saying.Overrun overrun, SayOptions options) {
        String late = "starts " + Numbers.format(overrun.late(), 2) + " s late";
        String over = "overruns its end by " + Numbers.format(overrun.over(), 2) + " s";
        return "the cue " + (overrun.late() == 0 ? over : overrun.over() == 0 ? late : late + " and " + over)
                + ", at the speed limit of " + Numbers.format(Math.max(options.maxSpeed(), options.speed()), 2)
                + "; shorten the text or raise the max speed";
    }
}
