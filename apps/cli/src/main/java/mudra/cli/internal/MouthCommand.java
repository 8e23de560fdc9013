package mudra.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import mudra.api.Job;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "mouth",
        description = "Makes a clip that mouths a text.",
        footer = {
            "  mudra mouth \"Thank you very much\" -o thanks.json",
            "  mudra mouth 'hal\"o:' --lang sampa --duration 0.8 -o hallo.json",
            "  mudra render sign.json --face thanks.json -o sign.mp4"
        })
final class MouthCommand implements JobTask {

    @Parameters(paramLabel = "TEXT", arity = "1..*", description = "The words to mouth.")
    List<String> words = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "CLIP",
            required = true,
            description = "The ending picks a clip (.json, .csv) or a 3D animation (.glb, .vrma, .bvh).")
    Path output;

    @Option(
            names = "--lang",
            paramLabel = "LANGUAGE",
            description = "en, th, ja, ipa, sampa or arpabet (default: known by the text).")
    @Nullable
    String language;

    @Option(names = "--speed", paramLabel = "FACTOR", description = "0.5 mouths at half speed (default: 1).")
    OptionValues.@Nullable Speed speed;

    @Option(names = "--duration", paramLabel = "SECONDS", description = "Fit the text into this time instead.")
    OptionValues.@Nullable Seconds duration;

    @Spec
    CommandSpec command;

    @Mixin
    ExportArguments exporting;

    @Override
    public void run(Job job, Console console) {
        if (speed != null && duration != null) {
            throw new ParameterException(command.commandLine(), "give --speed or --duration, not both");
        }
        String text = String.join(" ", words);
        SoundTiming phrase =
                new SoundTiming(job.speech().pronounce(text, language == null ? languageOf(job, text) : language));
        if (phrase.isSilent()) {
            throw new MudraException(
                    "", "there is nothing to pronounce in " + Text.quote(text), "Give some words, and check --lang.");
        }
        double wanted = duration != null ? duration.value() : phrase.seconds() / (speed == null ? 1 : speed.value());
        if (wanted > Limits.DEFAULT.seconds()) {
            throw new MudraException(
                    "",
                    "the clip would last more than the limit of " + Math.round(Limits.DEFAULT.seconds()) + " seconds",
                    "Raise --speed, or lower --duration.");
        }
        if (wanted < phrase.shortest()) {
            console.add(
                    "",
                    String.format(
                            Locale.ROOT,
                            "the clip lasts %.2f s, not %.2f s, so that the lips can close and open on every p, b and m",
                            phrase.shortest(),
                            wanted));
        }
        exporting.write(job, phrase.clip(Text.quote(text), wanted), output);
    }

    private static String languageOf(Job job, String text) {
        return job.speech()
                .languageOf(text)
                .orElseThrow(() -> new MudraException(
                        "",
                        Text.quote(text) + " does not look like English, Japanese or Thai",
                        "Write its sounds in IPA and give --lang ipa, or name its language with --lang."));
    }
}
