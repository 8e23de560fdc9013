package mudra.format.video.internal.poster;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.geom.RoundRectangle2D;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.draw.Picture;
import mudra.api.video.Poster;
import mudra.api.video.PosterWriter;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.png.PngFile;
import mudra.format.video.internal.sheet.Lettering;
import mudra.io.drawing.PictureGraphics;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Writes a poster as white cards with round corners, on warm paper. */
@Component
public final class PngPosterWriter implements PosterWriter {
    private static final int PAPER = 0xFFF4EFE7;
    private static final int INK = 0xFF22303C;
    private static final int HEADING_INK = 0xFFA8432B;
    private static final int DETAIL_INK = 0xFF5C6873;
    private static final Color SHADOW = new Color(0xDDD5C8);

    @Override
    public List<String> endings() {
        return List.of(".png");
    }

    @Override
    public void write(Poster poster, Path path, Notes notes, Progress progress) {
        PosterLayout layout = new PosterLayout(poster);
        if ((long) layout.width * layout.height > Limits.DEFAULT.pixels()) {
            throw new MudraException(
                    path.toString(),
                    "the sheet would have more than the limit of " + Limits.DEFAULT.pixels() + " pixels",
                    "Choose smaller cells, or fewer.");
        }
        layout.cards.stream()
                .map(placed -> placed.card().label())
                .filter(label -> !Lettering.canDraw(label))
                .findFirst()
                .ifPresent(label -> notes.add(
                        path.toString(), "no installed font has the letters of labels such as " + Text.quote(label)));
        Picture page = new Picture(layout.width, layout.height);
        Arrays.fill(page.pixels(), PAPER);
        new Lettering(page, layout.title.band()).write(layout.title.text(), INK);
        layout.headings.forEach(heading -> new Lettering(page, heading.band()).write(heading.text(), HEADING_INK));
        AtomicOutput.write(path, out -> {
            new FramePipeline(poster.cell(), poster.cell(), Runtime.getRuntime().availableProcessors(), progress)
                    .run(
                            layout.cards.size(),
                            (index, unused) ->
                                    layout.cards.get(index).card().picture().get(),
                            new Cards(layout, page)::draw);
            PngFile.write(out, page, false);
        });
    }

    private record Cards(PosterLayout layout, Picture page) {
        void draw(int index, Picture drawn) {
            Region at = layout.cards.get(index).picture();
            Rectangle picture = new Rectangle(at.left(), at.top(), at.width(), at.height());
            RoundRectangle2D card = new RoundRectangle2D.Double(
                    at.left(), at.top(), at.width(), at.height() + layout.caption, layout.line, layout.line);
            Graphics2D graphics = PictureGraphics.on(page);
            graphics.setColor(SHADOW);
            graphics.translate(0, 2);
            graphics.fill(card);
            graphics.translate(0, -2);
            graphics.setColor(Color.WHITE);
            graphics.fill(card);
            graphics.clip(picture);
            graphics.setPaint(new TexturePaint(PictureGraphics.image(drawn), picture));
            graphics.fill(card);
            graphics.dispose();
            Poster.Card words = layout.cards.get(index).card();
            int top = at.bottom() + layout.line / 4;
            caption(words.label(), at, top, layout.line, INK);
            caption(words.detail(), at, top + layout.line, layout.detailLine, DETAIL_INK);
        }

        /** Shrinks a long line by up to a third before it is cut short. */
        private void caption(String text, Region picture, int top, int height, int ink) {
            int inset = layout.line / 4;
            for (int shrink = 0; ; shrink++) {
                Lettering lettering = new Lettering(
                        page,
                        new Region(
                                picture.left() + inset,
                                top + shrink / 2,
                                picture.right() - inset,
                                top + shrink / 2 + height - shrink));
                if (lettering.fits(text) || shrink >= height / 3) {
                    lettering.write(text, ink);
                    return;
                }
            }
        }
    }
}
