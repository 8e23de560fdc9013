package mudra.studio.internal.catalog;

import java.util.List;
import mudra.api.Mudra;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.Workspace;
import mudra.studio.internal.http.Route;
import mudra.studio.internal.http.Routes;

/** What the platform and the workspace hold, and the commands that draw no film. */
public final class CatalogRoutes implements Routes {
    private final List<Route> routes;
    private final Mudra.Subscription swaps;

    public CatalogRoutes(Mudra mudra, Workspace workspace) {
        RequestJobs jobs = new RequestJobs(mudra, new Exchange(workspace));
        Listings listings = new Listings(jobs);
        Thumbnails thumbnails = new Thumbnails(mudra);
        LookRequests looks = new LookRequests(jobs);
        ServedLexicons lexicons = new ServedLexicons(workspace);
        SignRequests signs = new SignRequests(jobs, lexicons);
        TextRequests texts = new TextRequests(jobs, lexicons);
        TrackRequests tracks = new TrackRequests(jobs);
        Commands commands = new Commands(jobs);
        swaps = mudra.onPluginChange(plugins -> thumbnails.forget());
        routes = List.of(
                Route.instant("GET", "registry", listings::registry),
                Route.instant("GET", "paradigms", call -> listings.paradigms()),
                Route.instant("GET", "formats", call -> listings.formats()),
                Route.of("GET", "handshapes", call -> listings.handshapes()),
                Route.of("GET", "handshapes/{name}/picture", thumbnails::handshape),
                Route.of("GET", "wardrobe", call -> listings.wardrobe()),
                Route.of("GET", "wardrobe/{id}/picture", thumbnails::thumbnail),
                Route.of("POST", "outfit", looks::outfit),
                Route.of("GET", "looks", call -> looks.names()),
                Route.of("GET", "looks/{name}", looks::open),
                Route.of("PUT", "looks/{name}", looks::save),
                Route.of("GET", "signs", signs::search),
                Route.of("GET", "sign", signs::open),
                Route.of("PUT", "sign", signs::save),
                Route.of("POST", "say", texts::say),
                Route.of("POST", "read", texts::read),
                Route.of("POST", "tracks", tracks::tracks),
                Route.of("POST", "sample", tracks::sample),
                Route.of("POST", "decode", commands::decode),
                Route.of("POST", "convert", commands::convert),
                Route.of("POST", "calibrate", commands::calibrate),
                Route.of("POST", "validate", commands::validate));
    }

    @Override
    public List<Route> all() {
        return routes;
    }

    @Override
    public void close() {
        swaps.close();
    }
}
