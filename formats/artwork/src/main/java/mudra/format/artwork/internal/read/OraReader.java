package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.Cel;
import mudra.io.file.Unpacking;
import mudra.io.text.Text;
import mudra.io.xml.Xml;
import mudra.io.xml.XmlElement;
import mudra.kinematics.Scalars;

/** Reads OpenRaster: a zip of pictures, and {@code stack.xml}, which lists them from the top down. */
public record OraReader(Source source, PixelBudget budget, Map<String, byte[]> entries) {
    public OraReader(Source source, PixelBudget budget) {
        this(source, budget, new HashMap<>());
    }

    public FileDrawing read(Notes notes) {
        unpack();
        XmlElement image = Xml.read(entry("stack.xml"), Limits.DEFAULT, notes);
        Rectangle canvas = budget.area(0, 0, (long) image.number("w"), (long) image.number("h"));
        XmlElement stack =
                image.child("stack").orElseThrow(() -> image.error("the image has no <stack>", "Save it again."));
        FileLayer root = new FileLayer("");
        root.children.add(layer(stack, notes));
        return new FileDrawing(source.name(), canvas, root, new AffineTransform());
    }

    /** A file on disk is read by its directory, since only that gives the sizes of entries that were stored as a stream. */
    private void unpack() {
        try {
            Unpacking unpacking = new Unpacking(source.name());
            if (source.path().filter(Files::isRegularFile).isPresent()) {
                try (ZipFile zip = new ZipFile(source.path().orElseThrow().toFile(), StandardCharsets.ISO_8859_1)) {
                    Unpacking.check(source.name(), zip);
                    for (ZipEntry entry : zip.stream().toList()) {
                        take(entry, zip.getInputStream(entry), unpacking);
                    }
                }
            } else {
                try (ZipInputStream zip = new ZipInputStream(source.open(), StandardCharsets.ISO_8859_1)) {
                    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                        take(entry, zip, unpacking);
                    }
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new MudraException(
                    source.name(), "the archive is damaged or cut off (" + e.getMessage() + ")", "Save it again.", e);
        }
    }

    private void take(ZipEntry entry, InputStream content, Unpacking unpacking) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        unpacking.copy(entry, content, bytes);
        entries.put(entry.getName(), bytes.toByteArray());
    }

    private Source entry(String name) {
        String path = name.replaceFirst("^\\.?/", "");
        // Some archives hold UTF-8 names without saying so.
        String unmarked = new String(path.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        byte[] bytes = entries.getOrDefault(path, entries.get(unmarked));
        if (bytes == null) {
            throw new MudraException(
                    source.name(), "the archive lacks " + Text.quote(name), "Save it again as OpenRaster.");
        }
        return Source.of(source.name() + "/" + name, bytes);
    }

    /** A layer's place counts from the canvas. The specification has readers ignore a stack's x and y. */
    private FileLayer layer(XmlElement element, Notes notes) {
        FileLayer layer = new FileLayer(element.attribute("name").orElse(""));
        layer.visible = !element.attribute("visibility").orElse("").equalsIgnoreCase("hidden");
        layer.opacity = Scalars.clamp(number(element, "opacity", 1), 0, 1);
        element.attribute("composite-op").ifPresent(layer::blendAs);
        layer.atop = element.attribute("alpha-preserve").orElse("").equals("true");
        String picture = element.attribute("src").orElse("");
        if (element.is("stack")) {
            layer.passThrough = element.attribute("isolation").orElse("").equals("auto")
                    && !layer.atop
                    && layer.blend == Blend.NORMAL;
            element.children().forEach(child -> layer.children.add(0, layer(child, notes)));
        } else if (picture.isEmpty() || Text.fold(picture).endsWith(".svg")) {
            layer.losses.add("it holds no pixels, and is left out");
        } else {
            Rectangle corner = budget.area((int) number(element, "x", 0), (int) number(element, "y", 0), 0, 0);
            layer.source = () -> budget.keep(Cel.of(PngColours.read(entry(picture), notes), corner.x, corner.y)
                    .trimmed());
        }
        return layer;
    }

    private static double number(XmlElement element, String name, double absent) {
        return element.attribute(name).isPresent() ? element.number(name) : absent;
    }
}
