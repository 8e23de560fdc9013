package mudra.studio.internal.catalog;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.io.file.Endings;
import mudra.io.json.Json;
import mudra.io.report.Finding;
import mudra.io.report.FrameJson;
import mudra.io.report.Reports;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Refusal;
import mudra.studio.internal.http.Reply;

/** The commands {@code decode}, {@code convert}, {@code calibrate} and {@code validate}. Each answers from memory. */
record Commands(Desk desk) {
    private static final int MOST_DECODED = 2000;
    private static final int MOST_CONVERTED = 20_000;
    /** Their size does not grow with the clip's length. */
    private static final Set<String> FRAMELESS = Set.of(".json", ".srt", ".vtt");

    Reply decode(Call call) {
        Order order = Order.of(call, "clip", "file", "paradigm", "leftHanded", "rig", "look", "model", "fps", "at");
        return desk.answer((job, notes) -> {
            Decoder decoder = job.decoder(clip(job, order), anatomy(job, order, order.attached("model")));
            double[] times = times(order, decoder.duration());
            Pose pose = decoder.newPose();
            ByteArrayOutputStream lines = new ByteArrayOutputStream();
            try (JsonGenerator json = Json.writer(lines)) {
                FrameJson frames = new FrameJson(decoder, json);
                for (double time : times) {
                    frames.writeLine(decoder.decode(time, pose));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return desk.withNotes(Reply.of("application/jsonl", lines.toByteArray()), notes);
        });
    }

    Reply convert(Call call) {
        Order order = Order.of(call, "clip", "file", "paradigm", "leftHanded", "rig", "look", "model", "fps", "ending");
        return desk.answer((job, notes) -> written(job, order, clip(job, order), notes));
    }

    Reply calibrate(Call call) {
        Order order = Order.of(call, "rig", "look", "model", "paradigm");
        String paradigm = order.option("paradigm").orElse(Paradigm.DEFAULT_ID);
        Optional<Source> model = order.file("model");
        String name = model.map(Source::name)
                .or(() -> order.option("rig"))
                .orElse(order.json().find("look").isPresent() ? "look" : Exchange.REFERENCE);
        return desk.answer((job, notes) -> {
            Rig rig = job.rigs().calibrate(anatomy(job, order, model), paradigm);
            return desk.withNotes(Reply.json(json -> Reports.calibration(json, name, paradigm, rig)), notes);
        });
    }

    Reply validate(Call call) {
        Source file = Order.upload(call);
        Finding finding = Finding.of(desk.mudra(), file.name(), () -> file);
        return Reply.json(json -> Finding.write(json, List.of(finding)));
    }

    /** Answers with a clip as a file of the order's {@code ending}. */
    Reply written(Job job, Order order, Clip clip, Collection<Note> notes) {
        List<String> endings = job.formats().outputEndings().stream()
                .filter(known -> !Endings.isFilm(job, known))
                .toList();
        String asked = Text.fold(order.option("ending").orElse(""));
        String ending = Endings.dotted(asked);
        if (!endings.contains(ending)) {
            throw Order.bad("ending", asked, "one of " + String.join(", ", endings) + ", or start a job for a film");
        }
        if (!FRAMELESS.contains(ending)) {
            checkFrames(order.rate().frameCount(clip.duration()), MOST_CONVERTED);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        job.formats().write(clip, anatomy(job, order, order.attached("model")), order.rate(), "clip" + ending, file);
        Reply reply = Reply.of("application/octet-stream", file.toByteArray())
                .withHeader("Content-Disposition", "attachment; filename=\"clip" + ending + "\"");
        return desk.withNotes(reply, notes);
    }

    private Clip clip(Job job, Order order) {
        Optional<Source> file = order.file("file");
        if (file.isPresent() && order.json().find("clip").isPresent()) {
            throw new MudraException("request", "it has both a clip and a file", "Leave one out.");
        }
        Clip read = file.map(job::read)
                .orElseGet(() -> desk.exchange().readClip(job, order.json().get("clip")));
        Clip clip = order.option("paradigm").map(read::withParadigm).orElse(read);
        return order.flag("leftHanded") ? job.mirror(clip) : clip;
    }

    private Anatomy anatomy(Job job, Order order, Optional<Source> model) {
        if (Stream.of(model, order.option("rig"), order.json().find("look"))
                        .filter(Optional::isPresent)
                        .count()
                > 1) {
            throw new MudraException("request", "it names more than one body", "Give a rig, a look or a model.");
        }
        return model.map(file -> job.rigs().anatomy(new ModelFile(file, Optional.empty())))
                .or(() -> order.json()
                        .find("look")
                        .map(look -> job.rigs().anatomy(desk.exchange().readLook(job, look))))
                .orElseGet(() -> desk.exchange().rig(job, order.option("rig").orElse(Exchange.REFERENCE)));
    }

    private static double[] times(Order order, double duration) {
        Optional<String[]> listed = order.option("at").map(text -> text.split(",", MOST_DECODED + 1));
        FrameRate rate = order.rate();
        long count = listed.isPresent() ? listed.get().length : rate.frameCount(duration);
        checkFrames(count, MOST_DECODED);
        return listed.map(texts -> Arrays.stream(texts).mapToDouble(Commands::time))
                .orElseGet(() -> LongStream.range(0, count).mapToDouble(rate::timeOf))
                .toArray();
    }

    private static double time(String text) {
        return Numbers.parse(text).stream()
                .filter(time -> time >= 0)
                .findFirst()
                .orElseThrow(() -> Order.bad("at", text, "times in seconds, from 0 up"));
    }

    private static void checkFrames(long count, int most) {
        if (count > most) {
            throw new Refusal(413, "That takes over " + most + " frames. Lower the fps, or send a shorter clip.");
        }
    }
}
