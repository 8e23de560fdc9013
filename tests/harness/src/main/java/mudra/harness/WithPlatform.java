package mudra.harness;

import org.junit.jupiter.api.AfterEach;

/** A test class with a fresh job for each test. */
public abstract class WithPlatform {
    protected final TestPlatform stand;

    protected WithPlatform() {
        this(new TestPlatform());
    }

    protected WithPlatform(TestPlatform stand) {
        this.stand = stand;
    }

    @AfterEach
    protected void closeJob() {
        stand.close();
    }
}
