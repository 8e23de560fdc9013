package mudra.cli.internal;

import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.base.Source;
import mudra.api.puppet.ArtImport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Makes an item or a body from SVG, PNG, PSD or OpenRaster artwork.",
        footer = {
            "  mudra wardrobe import hat.ora --slot hat -o my-hat",
            "  mudra wardrobe import queen.psd --layer Crown --slot hat --size 0.8 -o crown"
        })
final class WardrobeImportCommand implements JobTask {
    @Parameters(paramLabel = "ART", description = "The artwork.")
    Path art;

    @Option(
            names = "--slot",
            paramLabel = "SLOT",
            required = true,
            description = "The slot that it fills, or body for a character.")
    String slot;

    @Option(
            names = "--layer",
            paramLabel = "NAME",
            description = "Takes one layer or group alone, even if hidden. Group/Layer also works.")
    @Nullable
    String layer;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A file that names the artwork's parts, joints and scale.")
    @Nullable
    Path mapping;

    @Option(names = "--body", paramLabel = "ID", description = "The body to fit to, off a template (default: signer).")
    @Nullable
    String body;

    @Option(names = "--size", paramLabel = "FACTOR", description = "Scales an item about its middle.")
    @Nullable
    String size;

    @Option(
            names = "--offset",
            paramLabel = "X,Y",
            description = "Moves an item by metres, to the avatar's left and up.")
    @Nullable
    String offset;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write.")
    Path output;

    @Override
    public void run(Job job, Console console) {
        ArtImport request = ArtImport.of(Source.of(art), slot);
        request = with(with(with(with(request, "layer", layer), "body", body), "size", size), "offset", offset);
        job.looks().importArt(mapping == null ? request : request.withMapping(Source.of(mapping)), output);
    }

    private static ArtImport with(ArtImport request, String option, @Nullable String value) {
        return value == null ? request : request.withOption(option, value);
    }
}
