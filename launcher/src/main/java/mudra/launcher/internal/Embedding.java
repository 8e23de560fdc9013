package mudra.launcher.internal;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import mudra.api.Mudra;
import mudra.api.MudraOptions;

/** Boots the platform for {@link Mudra#open()}. The caller gets the engine's service, whose {@code close} here stops it all. */
public final class Embedding implements Mudra.Opener {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public Mudra open(MudraOptions options) {
        Platform platform = new Platform(Needed.forEmbedding(), options);
        InvocationHandler calls = (self, method, arguments) -> {
            if (method.getName().equals("close")) {
                platform.close();
                return null;
            }
            if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals") ? self == arguments[0] : method.invoke(platform);
            }
            try {
                return method.invoke(platform.service(Mudra.class), arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        };
        return (Mudra) Proxy.newProxyInstance(Mudra.class.getClassLoader(), new Class<?>[] {Mudra.class}, calls);
    }
}
