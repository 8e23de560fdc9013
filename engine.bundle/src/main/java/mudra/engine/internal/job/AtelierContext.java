package mudra.engine.internal.job;

import java.util.List;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.draw.Camera;
import mudra.api.draw.Picture;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Look;
import mudra.api.puppet.Puppet;
import mudra.engine.internal.body.Bodies;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.film.Renderers;

/** What a job lends to an atelier. */
record AtelierContext(Clips clips, Bodies bodies, List<Content> wardrobes, Notes notes) implements Atelier.Context {

    @Override
    public Puppet dress(Look look) {
        return bodies.dress(look);
    }

    @Override
    public Picture draw(Look look, Clip clip, Camera camera) {
        Puppet puppet = dress(look);
        Picture picture = new Picture(camera.width(), camera.height());
        Renderers.usual(bodies.plan())
                .open(camera, 0)
                .paint(puppet.perform(clips.decoder(clip, puppet.anatomy())).at(0), picture);
        return picture;
    }
}
