package mudra.format.artwork.internal.read;

import java.awt.geom.AffineTransform;
import java.nio.charset.StandardCharsets;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import mudra.io.text.Text;
import mudra.io.xml.Xml;

/** Reads artwork of any kind, known by its content. */
public final class Drawings {
    private Drawings() {}

    public static boolean recognises(Source source) {
        String head = head(source);
        return head.startsWith("8BPS")
                || head.startsWith("\u0089PNG")
                || isSvg(source)
                || (head.startsWith("PK") && (head.contains("image/openraster") || head.contains("stack.xml")));
    }

    public static Drawing read(Source source, Notes notes) {
        String head = head(source);
        PixelBudget budget = new PixelBudget(source.name());
        if (head.startsWith("8BPS")) {
            return new PsdReader(source, budget).read(notes);
        }
        if (head.startsWith("PK")) {
            return new OraReader(source, budget).read(notes);
        }
        if (isSvg(source) || Text.trim(Text.head(source)).startsWith("<")) {
            return new SvgReader(source, budget, SvgTimeLimit.MOST_SECONDS, notes).read();
        }
        Cel picture = Cel.of(PngColours.read(source, notes), 0, 0);
        return flat(source.name(), picture);
    }

    static FileDrawing flat(String file, Cel picture) {
        FileLayer root = new FileLayer("");
        FileLayer layer = new FileLayer("picture");
        layer.source = picture::trimmed;
        root.children.add(layer);
        return new FileDrawing(file, picture.area(), root, new AffineTransform());
    }

    private static boolean isSvg(Source source) {
        return Xml.rootOf(source).filter(root -> root.endsWith("svg")).isPresent();
    }

    private static String head(Source source) {
        return new String(source.head(), StandardCharsets.ISO_8859_1);
    }
}
