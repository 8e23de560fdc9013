package mudra.engine.internal.file;

import java.util.List;
import mudra.api.base.Format;
import mudra.api.base.Source;
import mudra.io.subtitles.Subtitles;

/** Subtitles, as a kind of file that can be checked. */
final class SubtitleFile implements Format {
    @Override
    public String name() {
        return "subtitles";
    }

    @Override
    public List<String> endings() {
        return Subtitles.ENDINGS;
    }

    @Override
    public boolean recognises(Source source) {
        return Subtitles.recognises(source);
    }
}
