package mudra.puppet.internal;

import java.util.List;
import mudra.api.base.Notes;
import mudra.api.draw.Camera;
import mudra.api.draw.DrawList;
import mudra.api.draw.Perspective;
import mudra.api.draw.Picture;
import mudra.api.draw.PlacedMesh;
import mudra.api.draw.Solids;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.MeshLoader;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.format.Wardrobe;
import mudra.puppet.internal.format.Wearable;
import mudra.puppet.internal.motion.DrawnArm;
import mudra.puppet.internal.motion.OutfitMeshes;

/** One built-in item on a dressed body. No other artwork is loaded, so that a test can afford every item. */
final class Worn {
    final Model model;
    final Outfit outfit;
    final Wearable wearable;
    final List<LoadedMesh> loadedMeshes;

    private final OutfitMeshes outfitMeshes;

    /** Takes the look's fields. The item is the last that it wears, and any note fails the test. */
    Worn(String fields) {
        Notes none = note -> {
            throw new AssertionError(fields + ": " + note);
        };
        Look look = Model.DRESSER.readLook(Model.look(fields), none);
        Wardrobe wardrobe = new Wardrobe(BuiltIn.WARDROBES, none);
        String place =
                wardrobe.item(look.wear().get(look.wear().size() - 1), null, "").place();
        model = new Model(look);
        outfit = Outfit.of(look, wardrobe, none);
        wearable = outfit.wearables().stream()
                .filter(worn -> worn.place().equals(place))
                .findFirst()
                .orElseThrow();
        loadedMeshes = MeshLoader.load(outfit, wearable, outfit.visibleMeshes(wearable), none);
        outfitMeshes = new OutfitMeshes(outfit, loadedMeshes);
    }

    static Worn on(String body, String item, String moreFields) {
        return new Worn("'body': '%s', 'wear': ['%s']%s".formatted(body, item, moreFields));
    }

    List<PlacedMesh> place(Pose pose) {
        Perspective perspective = model.puppet.perspective();
        return outfitMeshes.place(pose, DrawnArm.both(pose, perspective), loadedMesh -> loadedMesh, perspective);
    }

    /** Returns a camera that the head nearly fills, as in the face framing. */
    Camera onHead(int size) {
        Oval head = outfit.figure().head();
        return new Camera(size, size, head.x(), head.y(), size / (2.8 * head.height()));
    }

    static Picture paint(List<PlacedMesh> meshes, Camera camera) {
        return Model.paint(new DrawList(meshes, Solids.NONE), camera);
    }
}
