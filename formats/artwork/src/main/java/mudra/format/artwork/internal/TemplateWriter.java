package mudra.format.artwork.internal;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mudra.api.base.MudraException;
import mudra.format.artwork.internal.read.Cel;
import mudra.format.artwork.internal.read.Compositor;
import mudra.io.file.AtomicOutput;
import mudra.io.file.Pictures;
import mudra.io.text.Text;

/** Writes a template: the guide at the back, empty layers to draw in, and joint markers on top. */
final class TemplateWriter {
    private static final int MARKER = 0xE0218A;
    private static final int MARKER_RADIUS = 9;

    private final Template template;
    private final Slot slot;
    private final Joints joints;

    TemplateWriter(Slot slot, Mannequin body) {
        this.slot = slot;
        template = Template.of(slot, body);
        joints = body.on(template.placement());
    }

    void write(Path path) {
        String name = Text.fold(path.toString());
        AtomicOutput.write(
                path,
                switch (name.substring(Math.max(0, name.length() - 4))) {
                    case ".svg" -> this::svg;
                    case ".ora" -> this::ora;
                    case ".png" -> out -> out.write(png(template.guide()));
                    default ->
                        throw new MudraException(
                                path.toString(),
                                "the name's ending picks no kind of template",
                                "End it in .svg, .ora or .png.");
                });
    }

    private void svg(OutputStream out) throws IOException {
        String size = "width=\"" + template.canvas().width + "\" height=\"" + template.canvas().height + "\"";
        StringBuilder text = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                        + " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" " + size
                        + " viewBox=\"0 0 " + template.canvas().width + " " + template.canvas().height + "\">\n");
        text.append(layer("guide"))
                .append("<image ")
                .append(size)
                .append(" xlink:href=\"data:image/png;base64,")
                .append(Base64.getEncoder().encodeToString(png(template.guide())))
                .append("\"/></g>\n");
        slot.layerNames().forEach(name -> text.append(layer(name)).append("</g>\n"));
        text.append(layer("joints")).append('\n');
        for (String name : slot.markers()) {
            text.append(String.format(
                            Locale.ROOT,
                            "  <g id=\"joint-%s\"><circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" fill=\"#%06X\"/></g>",
                            name,
                            joints.get(name).getX(),
                            joints.get(name).getY(),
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
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<image version=\"0.0.5\" w=\"" + template.canvas().width
                        + "\" h=\"" + template.canvas().height + "\">\n<stack>\n<stack name=\"joints\">\n");
        Cel markers = Cel.EMPTY;
        for (String name : slot.markers()) {
            Rectangle2D box = Template.around(joints.get(name), MARKER_RADIUS, MARKER_RADIUS);
            Cel dot = Cel.drawn(box.getBounds(), graphics -> {
                graphics.setColor(new Color(MARKER));
                graphics.fill(new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
            });
            stack.append(layer(zip, "joint-" + name, png(dot), dot.area()));
            markers = Compositor.over(markers, dot);
        }
        stack.append("</stack>\n");
        // As large as the canvas, since some editors paint only inside a layer's bounds.
        byte[] empty = png(new Cel(template.canvas()));
        List<String> names = slot.layerNames();
        for (int i = names.size() - 1; i >= 0; i--) {
            stack.append(layer(zip, names.get(i), empty, template.canvas()));
        }
        Cel guide = template.guide();
        stack.append(layer(zip, "guide", png(guide), template.canvas())).append("</stack>\n</image>\n");
        store(zip, "stack.xml", stack.toString().getBytes(StandardCharsets.UTF_8));
        Cel merged = Compositor.over(guide, markers);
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

    private static byte[] png(Cel cel) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Pictures.writePng(cel.picture(), bytes);
        return bytes.toByteArray();
    }
}
