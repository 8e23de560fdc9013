package mudra.format.artwork.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.read.FileDrawing;
import mudra.format.artwork.internal.read.OraReader;
import mudra.format.artwork.internal.read.PixelBudget;
import mudra.format.artwork.internal.read.PngColours;
import mudra.format.artwork.internal.read.PsdReader;
import mudra.format.artwork.internal.read.SvgReader;
import mudra.io.drawing.ArtLayer;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingFiles;
import mudra.io.file.Pictures;
import mudra.io.json.Json;
import mudra.io.json.JsonObject;
import mudra.io.text.Text;
import mudra.io.xml.Xml;
import org.osgi.service.component.annotations.Component;

/** Reads SVG, PNG, PSD and OpenRaster files, known by their content, and writes templates and folders of artwork. */
@Component
public final class ArtworkFiles implements DrawingFiles {
    @Override
    public List<String> endings() {
        return List.of(".svg", ".png", ".psd", ".psb", ".ora");
    }

    @Override
    public boolean recognises(Source source) {
        String head = head(source);
        return head.startsWith("8BPS")
                || head.startsWith("\u0089PNG")
                || isSvg(source)
                || (head.startsWith("PK") && (head.contains("image/openraster") || head.contains("stack.xml")));
    }

    @Override
    public Drawing read(Source source, Notes notes) {
        String head = head(source);
        PixelBudget budget = new PixelBudget(source.name());
        if (head.startsWith("8BPS")) {
            return new PsdReader(source, budget).read(notes);
        }
        if (head.startsWith("PK")) {
            return new OraReader(source, budget).read(notes);
        }
        if (isSvg(source) || Text.trim(Text.head(source)).startsWith("<")) {
            return new SvgReader(source, budget, notes).read();
        }
        Cel picture = Cel.of(PngColours.read(source, notes), 0, 0);
        return FileDrawing.flat(source.name(), picture);
    }

    @Override
    public void writeTemplate(Cel guide, List<String> layers, Map<String, Point2D> markers, Path path) {
        new TemplateWriter(guide, layers, markers).write(path);
    }

    /** A {@code mudra-artwork/1} folder has a PNG for each layer. Its index comes last, so a folder that has one is whole. */
    @Override
    public void writeArtwork(List<ArtLayer> layers, Path folder) throws IOException {
        JsonObject index = new JsonObject().put("format", "mudra-artwork/1");
        JsonObject entries = index.putObject("layers");
        for (ArtLayer layer : layers) {
            String image = layer.name() + ".png";
            Files.write(folder.resolve(image), Pictures.png(layer.cel().picture()));
            entries.putObject(layer.name())
                    .put("image", image)
                    .put("at", List.of(layer.cel().area().x, layer.cel().area().y))
                    .put("density", layer.density())
                    .put("cell", layer.cell())
                    .put("cells", layer.cellRuns());
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve(ArtLayer.INDEX));
                JsonGenerator json = Json.writer(out)) {
            index.writeTo(json);
        }
    }

    private static boolean isSvg(Source source) {
        return Xml.rootOf(source).filter(root -> root.endsWith("svg")).isPresent();
    }

    private static String head(Source source) {
        return new String(source.head(), StandardCharsets.ISO_8859_1);
    }
}
