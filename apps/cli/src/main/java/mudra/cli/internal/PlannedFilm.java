package mudra.cli.internal;

import java.util.Arrays;
import java.util.List;
import mudra.api.base.FrameRate;
import mudra.api.clip.Mark;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;

/** A film that has only its options so far, for a writer to check before the signing is worked out. */
record PlannedFilm(FilmOptions options, int width, int height, FrameRate rate, int frameCount, List<Mark> marks)
        implements Film {
    PlannedFilm(FilmOptions options) {
        this(options, options.width(), options.height(), options.rate(), 1, List.of());
    }

    @Override
    public boolean isOpaque() {
        return options.background() >>> 24 == 0xFF;
    }

    @Override
    public void draw(double time, Picture dest) {
        Arrays.fill(dest.pixels(), options.background());
    }

    @Override
    public Film resized(int width, int height) {
        return new PlannedFilm(options.withSize(width, height));
    }
}
