package mudra.format.video.internal.sheet;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.clip.Mark;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.FramePipeline.Draw;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.sheet.ShotList.Shot;
import mudra.io.drawing.PictureGraphics;
import mudra.io.text.Text;

/** Lays chosen frames out in a grid, each over a caption with its time and its mark. */
public final class ContactSheet {
    /** Bounds on a cell's longer side in pixels. Between them it is half the film's; a smaller film keeps its size. */
    private static final int READABLE_CELL = 480;

    private static final int LARGEST_CELL = 960;

    /** Room for a time under the narrowest film. */
    private static final int NARROWEST_CELL = 96;

    private static final int GAP = 4;
    private static final int PAPER = 0xFF22303C;
    private static final int TIME_INK = 0xFFFFFFFF;
    private static final int MARK_INK = 0xFFFFD166;

    private final Film cells;
    private final List<Shot> shots;
    private final int columns;
    private final int cellWidth;
    private final int captionHeight;
    private final Picture sheet;

    private ContactSheet(Film cells, List<Shot> shots) {
        this.cells = cells;
        this.shots = shots;
        columns = Math.min(shots.size(), shots.size() > ShotList.USUAL_SHOTS ? 6 : 4);
        cellWidth = Math.max(NARROWEST_CELL, cells.width());
        captionHeight = Math.max(18, cellWidth / 14);
        int rows = (shots.size() + columns - 1) / columns;
        sheet = new Picture(GAP + columns * (cellWidth + GAP), GAP + rows * (cells.height() + captionHeight));
        Arrays.fill(sheet.pixels(), PAPER);
    }

    public static Picture draw(Film film, FilmOutput output, Notes notes, Progress progress) throws IOException {
        String place = output.path().toString();
        List<Shot> shots = ShotList.of(film);
        List<Mark> shown = shots.stream()
                .map(Shot::mark)
                .filter(mark -> mark != ShotList.UNMARKED)
                .distinct()
                .map(film.marks()::get)
                .toList();
        if (shown.size() < film.marks().size()) {
            notes.add(
                    place,
                    "the sheet shows " + shown.size() + " of the "
                            + film.marks().size() + " marks");
        }
        shown.stream()
                .filter(mark -> !Lettering.canDraw(capitals(mark)))
                .findFirst()
                .ifPresent(mark -> notes.add(
                        place,
                        "no installed font has the letters of labels such as " + Text.quote(mark.label())
                                + ", so the sheet shows their numbers, from #0"));
        Film cells = atCellSize(film);
        ContactSheet contactSheet = new ContactSheet(cells, shots);
        IntToDoubleFunction times = cell -> cells.rate().timeOf(shots.get(cell).frame());
        Draw<Picture> draw = Draw.of(cells, times, picture -> picture);
        FramePipeline.of(cells, output, progress).run(shots.size(), draw, contactSheet::place);
        return contactSheet.sheet;
    }

    private static String capitals(Mark mark) {
        return mark.label().toUpperCase(Locale.ROOT);
    }

    private static Film atCellSize(Film film) {
        int side = Math.max(film.width(), film.height());
        if (side <= READABLE_CELL) {
            return film;
        }
        double scale = Math.max(READABLE_CELL, Math.min(LARGEST_CELL, side / 2.0)) / side;
        return film.resized((int) Math.max(1, Math.round(film.width() * scale)), (int)
                Math.max(1, Math.round(film.height() * scale)));
    }

    private void place(int cell, Picture picture) {
        int left = GAP + cell % columns * (cellWidth + GAP);
        int top = GAP + cell / columns * (picture.height() + captionHeight);
        int inset = (cellWidth - picture.width()) / 2;
        PictureGraphics.paste(picture, sheet, left + inset, top);
        int below = top + picture.height();
        caption(shots.get(cell), new Region(left, below, left + cellWidth, below + captionHeight));
    }

    private void caption(Shot shot, Region band) {
        Lettering lettering = new Lettering(sheet, band);
        // Two decimals tell frames apart up to 100 a second.
        String form = cells.rate().perSecond() > 100 ? "%.3f s  " : "%.2f s  ";
        lettering.write(String.format(Locale.ROOT, form, cells.rate().timeOf(shot.frame())), TIME_INK);
        if (shot.mark() != ShotList.UNMARKED) {
            String label = capitals(cells.marks().get(shot.mark()));
            lettering.write(Lettering.canDraw(label) ? label : "#" + shot.mark(), MARK_INK);
        }
    }
}
