package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A self-signed certificate for table.test and 127.0.0.1, made by the JDK's keytool. */
public record TestCertificate(Certificate certificate, String chain, String key) {
    public static final TestCertificate EC = make("EC");

    private static final String PASSWORD = "unimportant";

    static TestCertificate make(String algorithm) {
        try (Scratch scratch = new Scratch()) {
            Path store = scratch.path().resolve("store");
            List<String> command = new ArrayList<>(
                    List.of(Path.of(Spawned.JAVA).resolveSibling("keytool").toString(), "-keystore", store.toString()));
            command.addAll(List.of(
                    "-genkeypair -alias it -dname CN=table.test -ext san=ip:127.0.0.1,dns:table.test".split(" ", -1)));
            command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-keyalg", algorithm, "-storepass", PASSWORD));
            Process keytool =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String said = new String(keytool.getInputStream().readAllBytes(), UTF_8);
            assertThat(keytool.onExit().join().exitValue()).as(said).isZero();
            KeyStore made = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
            return new TestCertificate(
                    made.getCertificate("it"),
                    pem("CERTIFICATE", made.getCertificate("it").getEncoded()),
                    pem("PRIVATE KEY", made.getKey("it", PASSWORD.toCharArray()).getEncoded()));
        } catch (IOException | GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }

    /** Writes its two files, and gives the {@code tls} setting for them. */
    public Map<String, String> writeTo(Path folder) throws IOException {
        return Map.of(
                "certificate",
                        Files.writeString(folder.resolve("fullchain.pem"), chain)
                                .toString(),
                "key", Files.writeString(folder.resolve("privkey.pem"), key).toString());
    }

    /** For a client that trusts this certificate and no other. */
    public SSLContext trusted() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setCertificateEntry("it", certificate);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    private static String pem(String label, byte[] bytes) {
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted(label, Base64.getMimeEncoder().encodeToString(bytes));
    }
}
