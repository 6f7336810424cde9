package dev.stepwell.processor.toolchain;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** Does with jdtls, the Java engine of Eclipse and VS Code, what a person does in an editor. */
final class Editor implements AutoCloseable {
    private final Process process;
    private final Server server;
    private final Client client = new Client();
    private int version;

    /** Starts a server that keeps its files in {@code scratch}. */
    Editor(Path scratch) throws IOException {
        Path home = Tools.jdtls();
        // No name but this one resolves, so the server stays offline.
        Path hosts = Files.writeString(scratch.resolve("hosts"), "127.0.0.1 localhost\n");
        Files.writeString(
                Files.createDirectory(scratch.resolve(".m2")).resolve("settings.xml"),
                "<settings><localRepository>" + Tools.localRepository() + "</localRepository></settings>");
        // Without this list, the server would try to download it.
        Files.writeString(
                Files.createDirectories(scratch.resolve("tooling/gradle")).resolve("versions.json"), "[]");
        ProcessBuilder java = new ProcessBuilder(
                        new Jvm(Tools.jdk25(), List.of()).java(),
                        Jvm.SHORT_LIVED,
                        "-Djdk.net.hosts.file=" + hosts,
                        "-Duser.home=" + scratch,
                        "-Declipse.application=org.eclipse.jdt.ls.core.id1",
                        "-Declipse.product=org.eclipse.jdt.ls.core.product",
                        "-Dosgi.sharedConfiguration.area=" + home.resolve("config_linux"),
                        "-Dosgi.configuration.cascaded=true",
                        "--add-modules=ALL-SYSTEM",
                        "-jar",
                        launcher(home).toString(),
                        "-configuration",
                        scratch.resolve("configuration").toString(),
                        "-data",
                        scratch.resolve("workspace").toString())
                .redirectError(scratch.resolve("errors.txt").toFile());
        java.environment().put("XDG_CACHE_HOME", scratch.toString());
        process = java.start();
        Launcher<Server> launcher =
                Launcher.createLauncher(client, Server.class, process.getInputStream(), process.getOutputStream());
        Future<Void> unused = launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    /** Imports a Maven project, and waits until the server is ready. */
    void importProject(Path project) throws Exception {
        InitializeParams start = new InitializeParams();
        start.setCapabilities(new ClientCapabilities());
        start.setWorkspaceFolders(List.of(new WorkspaceFolder(uri(project), "project")));
        start.setInitializationOptions(Map.of(
                "workspaceFolders", List.of(uri(project)),
                "settings",
                        Map.of(
                                "java.autobuild.enabled",
                                false,
                                "java.import.gradle.enabled",
                                false,
                                "java.import.maven.offline.enabled",
                                true)));
        await(server.initialize(start));
        server.initialized(new InitializedParams());
        await(client.ready);
    }

    /**
     * Builds what has changed, and returns whether the project is free of errors. Tests ask for each build, because the server may put off an automatic one that follows another closely.
     */
    boolean builds() throws Exception {
        return await(server.buildWorkspace(false)) == Server.SUCCEEDED;
    }

    void open(Path file) throws IOException {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(uri(file), "java", ++version, Files.readString(file))));
    }

    /** Types a file's new text and saves it. */
    void save(Path file, String text) throws IOException {
        client.reports(file).clear();
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(file), ++version),
                        List.of(new TextDocumentContentChangeEvent(text))));
        Files.writeString(file, text);
        server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri(file))));
        server.getWorkspaceService()
                .didChangeWatchedFiles(
                        new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(file), FileChangeType.Changed))));
    }

    /** Waits until the server publishes problems of a file that pass a test, and returns them. */
    List<Diagnostic> awaitProblems(Path file, Predicate<List<Diagnostic>> wanted) throws InterruptedException {
        List<List<Diagnostic>> seen = new ArrayList<>();
        while (true) {
            List<Diagnostic> problems = client.reports(file).poll(Tools.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            if (problems == null) {
                throw new AssertionError("the server published only " + seen);
            }
            if (wanted.test(problems)) {
                return problems;
            }
            seen.add(problems);
        }
    }

    List<? extends Location> definition(Path file, Position position) throws Exception {
        return await(server.getTextDocumentService()
                        .definition(new DefinitionParams(new TextDocumentIdentifier(uri(file)), position)))
                .getLeft();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static Path launcher(Path home) throws IOException {
        try (var jars = Files.newDirectoryStream(home.resolve("plugins"), "org.eclipse.equinox.launcher_*.jar")) {
            return jars.iterator().next();
        }
    }

    private static <T> T await(Future<T> answer) throws Exception {
        return answer.get(Tools.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    private static String uri(Path file) {
        return file.toUri().toString();
    }

    /** The standard protocol, and jdtls's own request to build. */
    public interface Server extends LanguageServer {
        int SUCCEEDED = 1;

        @JsonRequest("java/buildWorkspace")
        CompletableFuture<Integer> buildWorkspace(boolean fromScratch);
    }

    /** What the server tells an editor. */
    public static final class Client {
        private final Map<Path, BlockingQueue<List<Diagnostic>>> reports = new ConcurrentHashMap<>();
        private final CompletableFuture<Boolean> ready = new CompletableFuture<>();

        @JsonNotification("textDocument/publishDiagnostics")
        public void publishDiagnostics(PublishDiagnosticsParams report) {
            reports(Path.of(URI.create(report.getUri()))).add(report.getDiagnostics());
        }

        @JsonNotification("language/status")
        public void status(Map<String, String> status) {
            if ("ServiceReady".equals(status.get("type"))) {
                ready.complete(true);
            } else if ("Error".equals(status.get("type"))) {
                ready.completeExceptionally(new IllegalStateException(status.get("message")));
            }
        }

        @JsonNotification("window/logMessage")
        public void log(Map<String, Object> message) {
            // Unless it is taken here, each one prints a warning.
        }

        private BlockingQueue<List<Diagnostic>> reports(Path file) {
            return reports.computeIfAbsent(file, absent -> new LinkedBlockingQueue<>());
        }
    }
}
