package mudra.format.clip.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.io.subtitles.Captions;

/** The numbered cues that SubRip and WebVTT share. */
record CaptionFile(String header, char decimalMark, UnaryOperator<String> escape) {
    void write(Clip clip, OutputStream out) throws IOException {
        List<Mark> captions = Captions.of(clip.marks());
        if (captions.isEmpty()) {
            throw new MudraException(
                    clip.name(),
                    "the clip has no marks to make captions from",
                    "Add \"marks\", each with a label, a start and an end.");
        }
        StringBuilder text = new StringBuilder(header);
        int number = 1;
        for (Mark caption : captions) {
            text.append(number++).append('\n');
            text.append(time(caption.start())).append(" --> ").append(time(caption.end()));
            text.append('\n').append(escape.apply(caption.label())).append("\n\n");
        }
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private String time(double seconds) {
        long millis = Math.round(seconds * 1000);
        return String.format(
                Locale.ROOT,
                "%02d:%02d:%02d%c%03d",
                millis / 3_600_000,
                millis / 60_000 % 60,
                millis / 1000 % 60,
                decimalMark,
                millis % 1000);
    }
}
