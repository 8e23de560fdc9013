package mudra.engine.internal.film;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mudra.api.clip.Clip;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Mesh;
import mudra.api.draw.Picture;
import mudra.api.draw.PlacedMesh;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.puppet.Puppet;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.engine.internal.decode.Clips;

/** Draws what a wardrobe holds, at rest. */
public record Thumbnails(Films films) {
    /** The room round an item, as a share of its longer side. */
    private static final double MARGIN = 0.14;

    /** The closest view, as a share of the face's. Any closer, and one cannot tell where the item sits. */
    private static final double CLOSEST = 0.5;

    /** An item on the head that is wider than this share of the face's view is shown with the whole head. */
    private static final double WIDE = 0.6;

    public Picture of(WardrobeEntry entry, FilmOptions options) {
        Clip still = Clips.atRest(entry.id(), Paradigm.DEFAULT_ID);
        if (!entry.isItem()) {
            Look look = entry.isBody() ? Look.of(entry.id()) : films.bodies().readyLook(entry.id());
            Film film = films.film(still, options.withLook(look).withLife(false));
            Picture picture = new Picture(film.width(), film.height());
            film.draw(0, picture);
            return picture;
        }
        PuppetFilm.checkPixels(entry.id(), options);
        Puppet puppet = films.bodies().dress(undressed(options.look(), entry).wearing(entry.id()));

        DrawList frame =
                puppet.perform(films.clips().decoder(still, puppet.anatomy())).at(0);
        Box view = extent(frame, puppet.meshes(entry.slots().get(0)))
                .map(item -> view(item, puppet.bounds(Framing.FACE)))
                .orElseGet(() -> puppet.bounds(Framing.FULL));
        return films.paint(frame, view, options);
    }

    /** Takes off the items in the same slots first, so that no note says that they were replaced. */
    private Look undressed(Look look, WardrobeEntry item) {

        List<String> wear = new ArrayList<>(look.wear());
        for (WardrobeEntry other : films.bodies().entries()) {
            if (other.slots().stream().anyMatch(item.slots()::contains)) {
                wear.remove(other.id());
            }
        }
        return new Look(look.place(), look.body(), look.colors(), look.face(), look.handScale(), wear, look.folder());
    }

    private static Box view(Box item, Box face) {
        double side = Math.max(item.width(), item.height());
        double y = (item.minY() + item.maxY()) / 2;
        if (y > face.minY() && item.width() > WIDE * face.width()) {
            return face.union(item);
        }
        return Box.around(
                (item.minX() + item.maxX()) / 2, y, Math.max(side * (0.5 + MARGIN), CLOSEST * face.width() / 2));
    }

    private static Optional<Box> extent(DrawList frame, List<Mesh> meshes) {
        return frame.meshes().stream()
                .filter(placed -> placed.opacity() > 0 && meshes.contains(placed.mesh()))
                .map(PlacedMesh::positions)
                .flatMap(xyz ->
                        IntStream.range(0, xyz.length / 3).mapToObj(i -> Box.around(xyz[3 * i], xyz[3 * i + 1], 0)))
                .reduce(Box::union);
    }
}
