package mudra.format.video.internal.atlas;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.FilmWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.frames.Requests;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Writes a sprite sheet for game engines: a PNG and a JSON file for each page. */
@Component
public final class AtlasWriter implements FilmWriter {
    private static final String SETTING = "texture";
    private static final int USUAL_SIDE = 4096;
    private static final int LARGEST_SIDE = 8192;

    @Override
    public List<String> endings() {
        return List.of(AtlasNames.ENDING);
    }

    @Override
    public void check(Film film, FilmOutput output) {
        Requests.refuseStill(output, "a sprite sheet");
        Requests.refuseVideoOptions(output, "a sprite sheet", SETTING);
        side(film, output);
    }

    @Override
    public void write(Film film, FilmOutput output, Notes notes, Progress progress) {
        check(film, output);
        int side = side(film, output);
        Path path = output.path();
        AtlasNames names = AtlasNames.of(path);
        List<Region> pages = new ArrayList<>();
        AtomicOutput.writeAll(path, files -> {
            files.check(names.image(0));
            AtlasPacker packer = new AtlasPacker(film, side, names, files);
            packer.packAll(FramePipeline.of(film, output, progress));
            pages.addAll(packer.pages);
            AtlasJson json = new AtlasJson(film, names, packer.sprites, pages);
            // The file that was asked for comes last, so that it never names a page that is not there yet.
            for (int page = pages.size() - 1; page >= 0; page--) {
                files.add(page == 0 ? String.valueOf(path.getFileName()) : names.data(page), json.of(page));
            }
        });
        if (pages.size() > 1) {
            notes.add(
                    path.toString(),
                    "the frames fill " + pages.size() + " pages of up to " + side
                            + " pixels a side; a smaller size or rate needs fewer");
        }
        Path beyond = path.resolveSibling(names.data(pages.size()));
        if (Files.exists(beyond)) {
            notes.add(beyond.toString(), "this page was here before and is not part of the sprite sheet");
        }
    }

    private static int side(Film film, FilmOutput output) {
        String asked = output.encoding().getOrDefault(SETTING, Integer.toString(USUAL_SIDE));
        double side = Numbers.parse(asked).orElse(0);
        if (side < 1 || side > LARGEST_SIDE || side != Math.rint(side)) {
            throw Requests.refusal(
                    output,
                    "a page's side cannot be " + Text.quote(asked),
                    "Give a whole number of pixels up to " + LARGEST_SIDE + ".");
        }
        if (Math.max(film.width(), film.height()) + 2 * AtlasPacker.PADDING > side) {
            throw Requests.refusal(
                    output,
                    "a frame of " + film.width() + "x" + film.height() + " and its padding do not fit a page of "
                            + (int) side + " pixels a side",
                    "Choose a smaller size or larger pages.");
        }
        return (int) side;
    }
}
