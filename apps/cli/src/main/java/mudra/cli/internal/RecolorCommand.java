package mudra.cli.internal;

import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Picture;
import mudra.api.draw.Recolor;
import mudra.io.file.AtomicOutput;
import mudra.io.file.Pictures;
import mudra.io.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "recolor",
        description = "Previews how a layer is recoloured.",
        footer = "  mudra recolor hair.png --from '#F0C8A0,#502814' --to '#FF80C0,#400060' --mode band -o pink.png")
final class RecolorCommand implements JobTask {
    @Parameters(paramLabel = "IN.png", description = "The layer as it was painted.")
    Path input;

    @Option(
            names = "--from",
            paramLabel = "C1,C2",
            required = true,
            description = "The two colours that it is painted between.")
    ColorPair from;

    @Option(names = "--to", paramLabel = "D1,D2", required = true, description = "The two colours that it gets.")
    ColorPair to;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "band (default) changes only pixels strictly between C1 and C2; ramp changes all.")
    Recolor.Mode mode = Recolor.Mode.BAND;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            required = true,
            description = "The picture to write.")
    Path output;

    @Override
    public void run(Job job, Console console) {
        if (!Text.fold(output.toString()).endsWith(".png")) {
            throw new MudraException(output.toString(), "recolor writes only PNG", "End the name in .png.");
        }
        Picture picture =
                job.looks().recolor(Pictures.read(Source.of(input), Limits.DEFAULT), new Recolor(mode, from, to));
        AtomicOutput.write(output, out -> out.write(Pictures.png(picture)));
    }
}
