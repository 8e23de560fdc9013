package mudra.studio.internal.server;

import jakarta.servlet.Servlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Takes every request from the HTTP whiteboard to the {@link RequestHandler}. */
@Component(
        service = {Servlet.class, StudioServlet.class},
        property = "osgi.http.whiteboard.servlet.pattern=/*")
public final class StudioServlet extends HttpServlet {
    private static final int START_SECONDS = 60;

    private final CountDownLatch mounted = new CountDownLatch(1);
    private volatile @Nullable RequestHandler handler;

    void open(RequestHandler opened) {
        handler = opened;
    }

    /** The whiteboard initialises a servlet only once Jetty listens. */
    boolean awaitJetty() throws InterruptedException {
        return mounted.await(START_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void init() {
        mounted.countDown();
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        RequestHandler current = handler;
        if (current == null) {
            RequestHandler.send(ProblemReplies.problem(503, "The studio has not been started."), response);
        } else {
            current.answer(request, response);
        }
    }
}
