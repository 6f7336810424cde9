package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A workflow whose input, paths and subflows come from a jar that has no parameter names. */
class ClassFilesTest {
    private static final Sources SHOP = Sources.fixture("toolchain/shop");
    private static final String PARENT = "shop/Checkout.java";

    @TempDir
    static Path scratch;

    private static Build clean;
    private static Path jar;

    @BeforeAll
    static void buildAllAndThenTheJar() throws IOException {
        clean = JavaCompilers.JAVAC.compile(Job.of(SHOP), scratch).assertSucceeded();
        Build library = JavaCompilers.JAVAC
                .compile(Job.of(SHOP.only(path -> !path.equals(PARENT))), scratch)
                .assertSucceeded();
        jar = scratch.resolve("shop.jar");
        int status = ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "-cf", jar.toString(), "-C", library.output(), ".");
        assertThat(status).isEqualTo(0);
    }

    @ParameterizedTest
    @EnumSource
    void giveTheSameTextAsACleanBuild(JavaCompilers compiler) throws IOException {
        compiler.compile(Job.of(SHOP.only(PARENT::equals)).withLibrary(jar), scratch)
                .assertSucceeded()
                .assertGenerated(clean.generated().only("shop/CheckoutFlow.java"::equals));
    }

    @ParameterizedTest
    @EnumSource
    void giveTheSameErrorsAsACleanBuild(JavaCompilers compiler) throws IOException {
        for (Sources broken : List.of(
                SHOP.edit(PARENT, "maxCalls = 10_000", "maxCalls = 100"),
                SHOP.edit(PARENT, "items = \"lines\"", "items = \"line\""),
                SHOP.edit(PARENT, "customer.address.city", "customer.address.town"),
                SHOP.edit(PARENT, "\"20/s\"", "\"30/s\""),
                SHOP.edit(
                        PARENT,
                        "@Subflow(Reservation.class)",
                        "@Subflow(Reservation.class) @dev.stepwell.dsl.Retry"))) {
            List<String> expected = JavaCompilers.JAVAC
                    .compile(Job.of(SHOP.with(broken)), scratch)
                    .problems();

            assertThat(expected).hasSize(1);
            assertThat(compiler.compile(Job.of(broken).withLibrary(jar), scratch)
                            .problems())
                    .isEqualTo(expected);
        }
    }
}
