package mudra.bench.decode;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.FrameRate;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.lexicon.SayOptions;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Pose;
import mudra.bench.Row;
import mudra.bench.Suite;
import mudra.io.json.Json;
import mudra.io.report.FrameJson;

/** Each kind of work at a usual size, and at ten times that. */
public final class GrowthSuite implements Suite {
    private static final int FACTOR = 10;

    private static final String SIGN = """
            <hns_sign gloss="SIGN%d"><hamnosys_manual><hamfinger2/><hamextfingeru/><hampalml/><hamchin/><hamtouch/>\
            <hammoveo/><hamarcu/></hamnosys_manual></hns_sign>
            """;

    /** Two keys with every short form. The arguments are their times. */
    private static final String STROKE = """
            {"t": %1$d.25, "hand": {"r": "flat"}, "palm": {"r": {"fingers": "up", "facing": "body"}},
             "elbow": {"r": "auto"}, "contact": [{"mover": "middle_pad_r", "target": "chin"}]},
            {"t": %1$d.5, "anchor": {"r": "sternum"}, "path": {"r": {"arc": "up"}},
             "values": {"a_hand_x_r": 0.2, "a_hand_y_r": 0, "a_hand_z_r": 0.5}, "repeat": {"from": %1$d.25, "times": 2}}""";

    /** Gives the work at a size. What it returns counts the things that the work made. */
    private interface Sized {
        Counted at(int size) throws IOException;
    }

    private interface Counted {
        long run() throws IOException;
    }

    @Override
    public List<Row> run(Path root, Path folder) throws Exception {
        try (Mudra mudra = Mudra.open();
                Job job = mudra.job(Notes.IGNORED)) {
            Anatomy body = job.anatomy("reference");
            Clip unit = job.read(Source.of(root.resolve(DecodeSuite.CLIP)));
            List<Row> rows = new ArrayList<>();
            rows.add(row(
                    "Decode and print the frames of %d clips in a row",
                    5, size -> {
                        Clip clip = job.join(Collections.nCopies(size, unit));
                        return () -> print(job.decoder(clip, body));
                    }));
            for (String ending : List.of("json", "csv")) {
                rows.add(row("Read and write %d clips in a row as one `." + ending + "`", 20, size -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    String name = "long." + ending;
                    job.formats().write(job.join(Collections.nCopies(size, unit)), body, FrameRate.DEFAULT, name, out);
                    Source source = Source.of(name, out.toByteArray());
                    return () -> {
                        Clip clip = job.read(source);
                        job.formats().write(clip, body, FrameRate.DEFAULT, name, OutputStream.nullOutputStream());
                        return clip.keys().size();
                    };
                }));
            }
            rows.add(row(
                    "Read a clip of %d strokes in short forms",
                    30, size -> {
                        Source source = text(
                                "short.json", "{\"format\": \"mudra-clip/1\", \"keys\": [", STROKE, ",", size, "]}");
                        return () -> job.read(source).keys().size();
                    }));
            rows.add(row(
                    "Read and join a SiGML file of %d signs",
                    20, size -> {
                        Source source = text("many.sigml", "<sigml>", SIGN, "", size, "</sigml>");
                        return () -> job.read(source).marks().size();
                    }));
            rows.add(row(
                    "`say` %d phrases",
                    10, size -> {
                        String text = "HELLO MY NAME ANNA ".repeat(size);
                        return () ->
                                job.say(text, SayOptions.DEFAULT).clip().keys().size();
                    }));
            return rows;
        }
    }

    /** The usual size runs ten times in a turn, so that both turns last about as long. */
    private static Row row(String work, int size, Sized sized) throws Exception {
        Counted usual = sized.at(size);
        Counted large = sized.at(FACTOR * size);
        double made = (double) large.run() / usual.run();
        if (Math.abs(made / FACTOR - 1) > 0.05) {
            throw new IllegalStateException(
                    work.formatted(size) + ": ten times the input made " + made + " times as much");
        }
        double[] nanos = new Turns(Turns.THREAD_CPU, 2, 7).medians(large::run, () -> {
            for (int i = 0; i < FACTOR; i++) {
                usual.run();
            }
        });
        return Row.within(work.formatted(FACTOR * size), nanos[0] / 1e6, "A tenth", nanos[1] / FACTOR / 1e6, "ms", 11);
    }

    private static long print(Decoder decoder) throws IOException {
        long count = FrameRate.DEFAULT.frameCount(decoder.duration());
        Pose pose = decoder.newPose();
        try (JsonGenerator json = Json.writer(OutputStream.nullOutputStream())) {
            FrameJson frames = new FrameJson(decoder, json);
            for (long frame = 0; frame < count; frame++) {
                frames.writeLine(decoder.decode(FrameRate.DEFAULT.timeOf(frame), pose));
            }
        }
        return count;
    }

    private static Source text(String name, String start, String item, String between, int count, String end) {
        List<String> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(item.formatted(i));
        }
        return Source.of(name, (start + String.join(between, items) + end).getBytes(StandardCharsets.UTF_8));
    }
}
