package mudra.puppet.internal;

import java.util.List;
import java.util.Set;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.puppet.Dresser;
import mudra.api.puppet.Look;
import mudra.api.puppet.Puppet;
import mudra.api.puppet.WardrobeEntry;
import mudra.io.json.Json;
import mudra.io.text.Problems;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.LookReader;
import mudra.puppet.internal.format.Wardrobe;
import org.osgi.service.component.annotations.Component;

/** Dresses puppets of layered meshes. */
@Component(service = Dresser.class)
public final class PuppetDresser implements Dresser {
    private static final Set<String> FORMATS = Set.of("mudra-look", "mudra-body", "mudra-item", "mudra-artwork");

    @Override
    public String name() {
        return "look, body or item";
    }

    @Override
    public List<String> endings() {
        return List.of(".look.json");
    }

    @Override
    public boolean recognises(Source source) {
        return Json.formatOf(source).filter(FORMATS::contains).isPresent();
    }

    @Override
    public List<String> bodies(List<Content> wardrobes) {
        return new Wardrobe(wardrobes, Notes.IGNORED).bodyIds();
    }

    @Override
    public List<WardrobeEntry> entries(List<Content> wardrobes) {
        return new Wardrobe(wardrobes, Notes.IGNORED).entries();
    }

    @Override
    public Look look(String id, List<Content> wardrobes, Notes notes) {
        return readLook(new Wardrobe(wardrobes, notes).look(id), notes);
    }

    @Override
    public Look readLook(Source source, Notes notes) {
        Problems problems = new Problems();
        Look look = LookReader.read(source, notes, problems);
        problems.throwIfAny();
        return look;
    }

    @Override
    public Look outfit(Look look, List<Content> wardrobes, Notes notes) {
        Wardrobe wardrobe = new Wardrobe(wardrobes, notes);
        return Outfit.of(look, wardrobe, notes).filledIn(wardrobe);
    }

    @Override
    public Puppet dress(Look look, List<Content> wardrobes, Notes notes) {
        Wardrobe wardrobe = new Wardrobe(wardrobes, notes);
        return new DressedPuppet(Outfit.of(look, wardrobe, notes), wardrobe, notes);
    }

    @Override
    public void check(Source source, List<Content> wardrobes, Notes notes) {
        new Inspector(new Wardrobe(wardrobes, notes), notes).check(source);
    }
}
