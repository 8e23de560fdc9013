package mudra.cli.internal;

import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.puppet.Look;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "template",
        description = "Writes a guide to draw an item or a whole character on.",
        footer = {
            "  mudra wardrobe template hat -o hat.ora",
            "  mudra wardrobe template body --body chibi -o character.svg"
        })
final class WardrobeTemplateCommand implements JobTask {
    @Parameters(paramLabel = "SLOT", description = "A slot such as hat, top or front-hair, or body for a character.")
    String slot;

    @Option(names = "--body", paramLabel = "ID", description = "The body to draw on (default: signer).")
    String body = Look.DEFAULT.body();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "An .svg, .ora or .png file.")
    Path output;

    @Override
    public void run(Job job, Console console) {
        job.looks().writeTemplate(slot, body, output);
    }
}
