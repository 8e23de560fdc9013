package mudra.launcher.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import mudra.api.base.MudraException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @ParameterizedTest
    @CsvSource({
        "paradigms --plugins=gone, gone: there is no such plugins folder",
        "--plugins pom.xml paradigms, pom.xml: it is a file",
        "paradigms --plugins=, the folder's name is empty"
    })
    void aBadPluginsFolderIsRefusedBeforeTheFrameworkStarts(String call, String message) {
        assertThatThrownBy(() -> Main.boot(List.of(call.split(" "))))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining(message);
    }
}
