package mudra.cli.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.io.json.Json;
import mudra.io.report.FrameJson;
import mudra.io.report.FrameNotes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "decode",
        description = "Prints each frame as one line of JSON: values, points, palms, bones, morphs and notes.",
        footer = {
            "  mudra decode examples/clips/thank-you.json --at 0.5,1",
            "  mudra decode sign.pose --rig signer --fps 25 > frames.jsonl"
        })
final class DecodeCommand implements JobTask {
    @Mixin
    ClipArguments inputs;

    @Mixin
    RigArguments rig;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            description = "Frames a second, or a fraction such as 30000/1001 (default: 30).")
    FrameRate rate = FrameRate.DEFAULT;

    @Option(
            names = "--at",
            paramLabel = "SECONDS",
            split = ",",
            description = "Print only these times, split by commas.")
    List<OptionValues.Seconds> at = new ArrayList<>();

    @Override
    public void run(Job job, Console console) throws IOException {
        Clip clip = inputs.read(job);
        Decoder decoder = job.decoder(clip, rig.read(job));
        Pose pose = decoder.newPose();
        FrameNotes notes = new FrameNotes();
        long count = at.isEmpty() ? rate.frameCount(decoder.duration()) : at.size();
        try (JsonGenerator json = Json.writer(console.data())) {
            FrameJson frames = new FrameJson(decoder, json);
            for (long i = 0; i < count; i++) {
                decoder.decode(at.isEmpty() ? rate.timeOf(i) : at.get((int) i).value(), pose);
                frames.writeLine(pose);
                notes.add(pose);
            }
        }
        notes.report(clip.name(), console);
    }
}
