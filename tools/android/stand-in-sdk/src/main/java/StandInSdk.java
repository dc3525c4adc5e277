import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Writes the least that the Android Gradle plugin accepts as an SDK. The plugin brings its own
 * aapt2, R8 and signer, so only the platform's classes and resources have to be real.
 *
 * <p>Arguments: Robolectric's {@code android-all} jar, and the folder to write.
 */
public final class StandInSdk {
    private static final Pattern FRAMEWORK_ENTRY = Pattern.compile(
            "(android|dalvik|org/json|org/xmlpull|javax/microedition|com/android/(internal|modules))/.*\\.class"
                    + "|res/.*[^/]|resources\\.arsc|AndroidManifest\\.xml");

    /** Release 8 only: newer classes would allow calls that phones lack. */
    private static final Pattern JAVA_8_SIGNATURE =
            Pattern.compile("[0-9A-Z]*8[0-9A-Z]*/java\\.(?:base|logging|xml|sql)/(.*/.*)\\.sig");

    /** The plugin looks for these but never runs them. */
    private static final List<String> UNUSED_TOOLS =
            List.of("aapt", "aapt2", "aidl", "dexdump", "split-select", "zipalign");

    private static final ClassDesc STUB_ERROR = ClassDesc.of("java.lang.RuntimeException");

    private StandInSdk() {}

    public static void main(String[] arguments) throws IOException {
        Path sdk = Path.of(arguments[1]);
        writePlatform(Path.of(arguments[0]), Files.createDirectories(sdk.resolve("platforms/android-36")));
        writeBuildTools(Files.createDirectories(sdk.resolve("build-tools/36.0.0")));
    }

    private static void writePlatform(Path frameworkJar, Path platform) throws IOException {
        Map<String, byte[]> java = javaClasses();
        writeJar(platform.resolve("core-for-system-modules.jar"), java);

        Map<String, byte[]> android = new HashMap<>(java);
        try (ZipFile framework = new ZipFile(frameworkJar.toFile())) {
            for (ZipEntry entry : Collections.list(framework.entries())) {
                String name = entry.getName();
                if (FRAMEWORK_ENTRY.matcher(name).matches()) {
                    byte[] bytes = read(framework, entry);
                    android.put(name, name.endsWith(".class") ? withStubBodies(bytes) : bytes);
                }
            }
            Files.write(platform.resolve("build.prop"), read(framework, framework.getEntry("build.prop")));
        }
        writeJar(platform.resolve("android.jar"), android);
        Files.writeString(platform.resolve("source.properties"), """
                Pkg.Revision=2
                AndroidVersion.ApiLevel=36
                Platform.Version=16
                Layoutlib.Api=15
                Layoutlib.Revision=1
                """);
    }

    private static void writeBuildTools(Path tools) throws IOException {
        Files.writeString(tools.resolve("source.properties"), "Pkg.Revision=36.0.0\n");
        writeJar(tools.resolve("core-lambda-stubs.jar"),
                Map.of("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\n".getBytes()));
        for (String tool : UNUSED_TOOLS) {
            Files.write(tools.resolve(tool), new byte[0]);
        }
    }

    private static Map<String, byte[]> javaClasses() throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (ZipFile symbols = new ZipFile(Path.of(System.getProperty("java.home"), "lib", "ct.sym").toFile())) {
            for (ZipEntry entry : Collections.list(symbols.entries())) {
                Matcher signature = JAVA_8_SIGNATURE.matcher(entry.getName());
                if (signature.matches()) {
                    classes.put(signature.group(1) + ".class", withStubBodies(read(symbols, entry)));
                }
            }
        }
        if (classes.isEmpty()) {
            throw new IOException("This JDK has no Java 8 signatures in lib/ct.sym. Use JDK 25.");
        }
        return classes;
    }

    /** The plugin rewrites each body for unit tests, and fails on any but the SDK's own form. */
    private static byte[] withStubBodies(byte[] bytes) {
        ClassFile files = ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL);
        ClassModel type = files.parse(bytes);
        return files.transformClass(type, (builder, member) -> {
            if (!(member instanceof MethodModel method)) {
                builder.with(member);
            } else if (!method.methodName().equalsString("<clinit>")) {
                builder.withMethod(method.methodName(), method.methodType(), method.flags().flagsMask(), stub -> {
                    method.elementStream().filter(part -> !(part instanceof CodeModel)).forEach(stub);
                    if ((method.flags().flagsMask() & (ClassFile.ACC_ABSTRACT | ClassFile.ACC_NATIVE)) == 0) {
                        stub.withCode(code -> writeStubBody(code, type, method));
                    }
                });
            }
        });
    }

    private static void writeStubBody(CodeBuilder code, ClassModel type, MethodModel method) {
        if (method.methodName().equalsString(INIT_NAME)) {
            type.superclass().ifPresent(parent -> code.aload(0).invokespecial(parent.asSymbol(), INIT_NAME, MTD_void));
        }
        code.new_(STUB_ERROR).dup().invokespecial(STUB_ERROR, INIT_NAME, MTD_void).athrow();
    }

    private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (var stream = zip.getInputStream(entry)) {
            return stream.readAllBytes();
        }
    }

    private static void writeJar(Path path, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            jar.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
    }
}
