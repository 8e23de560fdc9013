package mudra.atelier.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.puppet.ArtImport;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Look;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import mudra.io.drawing.DrawingFiles;
import mudra.io.file.NamedFormat;
import mudra.io.json.Json;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Writes templates, and makes items and bodies from layered drawings. */
@Component
public final class ArtAtelier extends NamedFormat implements Atelier {
    private final DrawingFiles files;

    @Activate
    public ArtAtelier(@Reference DrawingFiles files) {
        super("artwork", files.endings().toArray(String[]::new));
        this.files = files;
    }

    @Override
    public boolean recognises(Source source) {
        return files.recognises(source) || isMapping(source);
    }

    @Override
    public void writeTemplate(String slot, String body, Path path, Context context) {
        Slot drawn = Slot.named(slot, context.notes());
        Template template = Template.of(drawn, GuideBody.named(body, context.wardrobes()));
        JointPlaces joints = template.body().on(template.placement());
        Map<String, Point2D> markers = new LinkedHashMap<>();
        drawn.markers().forEach(name -> markers.put(name, joints.get(name)));
        files.writeTemplate(template.guide(), drawn.layerNames(), markers, path);
    }

    @Override
    public void check(Source art, Notes notes) {
        if (isMapping(art)) {
            Mapping.read(art, notes);
        } else if (files.read(art, notes).flatten(layer -> true, notes).isEmpty()) {
            notes.add(art.name(), "nothing visible is drawn");
        }
    }

    @Override
    public void importArt(ArtImport request, Path folder, Context context) {
        Set<Note> said = new HashSet<>();
        Notes notes = note -> {
            if (said.add(note)) {
                context.notes().add(note);
            }
        };
        Slot slot = Slot.named(request.slot(), notes);
        ImportOptions options = ImportOptions.of(request.options(), slot);
        ImportFolder output = new ImportFolder(folder, slot.isBody());
        Mapping mapping =
                request.mapping().map(file -> Mapping.read(file, notes)).orElse(Mapping.NONE);
        SortedArt sorted = sort(files.read(request.art(), notes), slot, options, mapping, context.wardrobes(), notes);
        WearableDraft draft = slot.isBody()
                ? new BodyMaker(sorted, GuideBody.named(Look.DEFAULT.body(), context.wardrobes())).make()
                : ItemMaker.make(sorted, options.size(), options.offset());
        mapping.lists.forEach((field, names) -> {
            ArrayNode list = draft.json.withArrayProperty(field);
            names.stream()
                    .filter(name ->
                            list.valueStream().noneMatch(known -> known.asText().equals(name)))
                    .forEach(list::add);
        });
        output.write(
                draft,
                files,
                file -> context.dress(new Look(
                        sorted.file(),
                        slot.isBody() ? file.toString() : sorted.body().id,
                        Map.of(),
                        Map.of(),
                        1,
                        slot.isBody() ? List.of() : List.of(file.toString()),
                        file.getParent())));
    }

    private static SortedArt sort(
            Drawing drawing, Slot slot, ImportOptions options, Mapping mapping, List<Content> wardrobes, Notes notes) {
        GuideBody chosen = GuideBody.named(options.body(), wardrobes);
        Optional<Template> template = Template.matching(
                drawing.canvas(),
                Stream.concat(
                                Stream.of(chosen),
                                GuideBody.ids(wardrobes).stream().map(id -> GuideBody.named(id, wardrobes)))
                        .toList());
        LayerSorter sorter = new LayerSorter(drawing, slot, mapping, options.layer(), notes);
        Parts parts = sorter.parts;
        Cel main = parts.take(slot.main(), "");
        if (Backdrop.fills(main, drawing.canvas())) {
            Cel cut = Backdrop.withoutPaper(main, template.isPresent());
            if (cut.mass() < main.mass() && (template.isPresent() || !cut.isEmpty())) {
                notes.add(
                        drawing.file(),
                        "the picture is opaque, so the colour of its corners is left out as a background");
                main = cut;
            }
        }
        parts.add(slot.main(), "", template.isPresent() && !sorter.guided ? Backdrop.withoutGuide(main) : main);
        if (parts.all().isEmpty() && template.isEmpty()) {
            throw new MudraException(
                    drawing.file(), "nothing visible is drawn", "Show a layer, or name one with --layer.");
        }
        GuideBody body = template.map(Template::body).orElse(chosen);
        Optional<BodyPlacement> given =
                mapped(drawing, mapping, slot, parts, body).or(() -> template.map(Template::placement));
        return new SortedArt(drawing.file(), slot, parts, sorter.joints, body, given, mapping, notes);
    }

    /** Without an origin, artwork of a given scale keeps its middle where a fit would put it. */
    private static Optional<BodyPlacement> mapped(
            Drawing drawing, Mapping mapping, Slot slot, Parts parts, GuideBody body) {
        return mapping.scale
                .map(units -> units * drawing.toPixels().getScaleX())
                .flatMap(scale -> {
                    if (mapping.origin.isPresent()) {
                        Point2D origin = drawing.toPixels().transform(mapping.origin.get(), null);
                        return Optional.of(new BodyPlacement(scale, origin.getX(), origin.getY()));
                    }
                    if (slot.isBody() || parts.all().isEmpty()) {
                        return Optional.empty();
                    }
                    Rectangle art = parts.bulk();
                    return Optional.of(slot.fit(art, body).scaledAbout(art, scale));
                });
    }

    private static boolean isMapping(Source source) {
        return Json.formatOf(source).filter(Mapping.FORMAT::equals).isPresent();
    }
}
