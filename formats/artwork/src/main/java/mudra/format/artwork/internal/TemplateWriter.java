package mudra.format.artwork.internal;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mudra.api.base.MudraException;
import mudra.io.drawing.Cel;
import mudra.io.file.AtomicOutput;
import mudra.io.file.Pictures;
import mudra.io.text.Text;

/** Writes a template: the guide at the back, empty layers to draw in, and joint markers on top. */
record TemplateWriter(Cel guide, List<String> names, Map<String, Point2D> joints) {
    private static final int MARKER = 0xE0218A;
    private static final int MARKER_RADIUS = 9;

    void write(Path path) {
        String name = Text.fold(path.toString());
        AtomicOutput.write(
                path,
                switch (name.substring(Math.max(0, name.length() - 4))) {
                    case ".svg" -> this::svg;
                    case ".ora" -> this::ora;
                    case ".png" -> out -> out.write(png(guide));
                    default ->
                        throw new MudraException(
                                path.toString(),
                                "the name's ending picks no kind of template",
                                "End it in .svg, .ora or .png.");
                });
    }

    private void svg(OutputStream out) throws IOException {
        String size = "width=\"" + guide.area().width + "\" height=\"" + guide.area().height + "\"";
        StringBuilder text = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                        + " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" " + size
                        + " viewBox=\"0 0 " + guide.area().width + " " + guide.area().height + "\">\n");
        String image = "data:image/png;base64," + Base64.getEncoder().encodeToString(png(guide));
        text.append(layer("guide") + "<image " + size + " xlink:href=\"" + image + "\"/></g>\n");
        names.forEach(name -> text.append(layer(name)).append("</g>\n"));
        text.append(layer("joints")).append('\n');
        for (Map.Entry<String, Point2D> joint : joints.entrySet()) {
            text.append(String.format(
                            Locale.ROOT,
                            "  <g id=\"joint-%s\"><circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" fill=\"#%06X\"/></g>",
                            joint.getKey(),
                            joint.getValue().getX(),
                            joint.getValue().getY(),
                            MARKER_RADIUS,
                            MARKER))
                    .append('\n');
        }
        out.write(text.append("</g>\n</svg>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    private static String layer(String name) {
        return "<g id=\"" + name + "\" inkscape:label=\"" + name + "\" inkscape:groupmode=\"layer\">";
    }

    private void ora(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        store(zip, "mimetype", "image/openraster".getBytes(StandardCharsets.UTF_8));
        StringBuilder stack = new StringBuilder(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<image version=\"0.0.5\" w=\"" + guide.area().width
                        + "\" h=\"" + guide.area().height + "\">\n<stack>\n<stack name=\"joints\">\n");
        Cel markers = Cel.EMPTY;
        for (Map.Entry<String, Point2D> joint : joints.entrySet()) {
            Point2D at = joint.getValue();
            Ellipse2D box = new Ellipse2D.Double(
                    at.getX() - MARKER_RADIUS, at.getY() - MARKER_RADIUS, 2 * MARKER_RADIUS, 2 * MARKER_RADIUS);
            Cel dot = Cel.filled(box, new Color(MARKER));
            stack.append(layer(zip, "joint-" + joint.getKey(), png(dot), dot.area()));
            markers = markers.under(dot);
        }
        stack.append("</stack>\n");
        // As large as the canvas, since some editors paint only inside a layer's bounds.
        byte[] empty = png(new Cel(guide.area()));
        for (int i = names.size() - 1; i >= 0; i--) {
            stack.append(layer(zip, names.get(i), empty, guide.area()));
        }
        stack.append(layer(zip, "guide", png(guide), guide.area())).append("</stack>\n</image>\n");
        store(zip, "stack.xml", stack.toString().getBytes(StandardCharsets.UTF_8));
        Cel merged = guide.under(markers);
        store(zip, "mergedimage.png", png(merged));
        while (Math.max(merged.area().width, merged.area().height) > 256) {
            merged = merged.halved();
        }
        store(zip, "Thumbnails/thumbnail.png", png(merged));
        zip.finish();
    }

    private static String layer(ZipOutputStream zip, String name, byte[] png, Rectangle area) throws IOException {
        store(zip, "data/" + name + ".png", png);
        return "<layer name=\"" + name + "\" src=\"data/" + name + ".png\" x=\"" + area.x + "\" y=\"" + area.y
                + "\"/>\n";
    }

    private static void store(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(sum.getValue());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    private static byte[] png(Cel cel) {
        return Pictures.png(cel.picture());
    }
}
