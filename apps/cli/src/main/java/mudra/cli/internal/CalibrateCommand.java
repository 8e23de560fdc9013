package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.Source;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Calibration;
import mudra.api.rig.Rig;
import mudra.io.report.Reports;
import mudra.io.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "calibrate",
        description = "Reports a rig's units, in metres.",
        footer = {"  mudra calibrate signer", "  mudra calibrate reference --paradigm 1.0 --json"})
final class CalibrateCommand implements JobTask {
    @Parameters(
            paramLabel = "RIG",
            converter = NameOrFile.class,
            description = "reference, a built-in body such as signer, a .glb, .gltf or .vrm file, or a look's file.")
    String rig;

    @Mixin
    RigFileArguments files;

    @Option(names = "--paradigm", paramLabel = "ID", description = "Whose rule to measure by (default: 2.0).")
    String paradigm = Paradigm.DEFAULT_ID;

    @Option(names = "--json", description = "Print JSON instead of a table.")
    boolean asJson;

    @Override
    public void run(Job job, Console console) throws IOException {
        Rig calibrated = job.rigs()
                .calibrate(
                        NameOrFile.isLook(rig)
                                ? files.read(job, job.looks().readLook(Source.of(Path.of(rig))))
                                : files.read(job, rig),
                        paradigm);
        Calibration calibration = calibrated.calibration();
        if (asJson) {
            console.json(Reports.calibration(rig, paradigm, calibrated));
            return;
        }
        console.println(rig + " under paradigm " + paradigm + ": shoulder width "
                + Numbers.format(calibration.shoulderWidth(), 4) + " m, "
                + (calibration.conformant() ? "conformant" : "not conformant"));
        List<List<String>> rows = new ArrayList<>();
        Reports.axes(calibration)
                .forEach((name, axis) -> rows.add(List.of(
                        name,
                        Numbers.format(axis.distance(), 4),
                        Numbers.format(axis.ratio(), 4),
                        Numbers.format(axis.unit(), 4),
                        axis.calibrated() ? "yes" : "no")));
        console.table(List.of("axis", "d", "r", "unit", "calibrated"), rows.stream());
        calibration.notes().forEach(note -> console.add(rig, note));
    }
}
