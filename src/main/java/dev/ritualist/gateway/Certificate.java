package dev.ritualist.gateway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ritualist.rules.Refused;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.ServerSSLOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.X509KeyManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's TLS certificate and key, from PEM files that may be renewed while it runs. */
public final class Certificate {
    private static final Logger LOG = LoggerFactory.getLogger(Certificate.class);
    private static final Set<Integer> DNS_OR_IP_NAME = Set.of(2, 7);

    private record Pem(Buffer chain, Buffer key) {
        PemKeyCertOptions options() {
            return new PemKeyCertOptions().setCertValue(chain).setKeyValue(key);
        }
    }

    private final Path chainFile;
    private final Path keyFile;
    private Pem inUse;
    private X509Certificate own;
    private @Nullable String complaint;

    /** Throws {@link Refused} with the cause if browsers could not connect with them. */
    public Certificate(Path chainFile, Path keyFile) {
        this.chainFile = chainFile;
        this.keyFile = keyFile;
        inUse = new Pem(read(chainFile), read(keyFile));
        own = checked(inUse);
        if (expiry().isBefore(Instant.now())) {
            LOG.warn("The certificate in {} expired at {}, and browsers will refuse it.", chainFile, expiry());
        }
    }

    synchronized ServerSSLOptions options() {
        return new ServerSSLOptions().setKeyCertOptions(inUse.options());
    }

    /** Reads the files again. Until both are good, as they are not halfway through a renewal, the old pair serves. */
    synchronized ServerSSLOptions renewed() {
        try {
            Pem now = new Pem(read(chainFile), read(keyFile));
            if (!now.equals(inUse)) {
                own = checked(now);
                inUse = now;
                LOG.info("Serving a renewed certificate, which lasts until {}.", expiry());
            }
            complaint = null;
        } catch (Refused bad) {
            if (!Objects.equals(complaint, bad.getMessage())) {
                complaint = bad.getMessage();
                LOG.warn("{} The earlier certificate stays in use.", complaint);
            }
        }
        return options();
    }

    synchronized Instant expiry() {
        return own.getNotAfter().toInstant();
    }

    /** A host that it is good for, since a link to any other makes browsers warn. */
    synchronized Optional<String> host() {
        try {
            return Stream.ofNullable(own.getSubjectAlternativeNames())
                    .flatMap(Collection::stream)
                    .filter(name -> DNS_OR_IP_NAME.contains(name.get(0)))
                    .map(name -> (String) name.get(1))
                    .filter(name -> !name.matches("\\*.*|localhost|127\\..*|[0:]+1"))
                    .findFirst();
        } catch (CertificateException unreadable) {
            return Optional.empty();
        }
    }

    private X509Certificate checked(Pem pem) {
        X509Certificate first = first(pem.chain);
        if (!fits(pem, first)) {
            throw unusable(keyFile + " is not the key of the first certificate in " + chainFile + ".");
        }
        return first;
    }

    private X509Certificate first(Buffer chain) {
        // The key may come before it, where one file holds both.
        int start = chain.toString(ISO_8859_1).indexOf("-----BEGIN CERTIFICATE");
        try {
            InputStream from =
                    new ByteArrayInputStream(start < 0 ? new byte[0] : chain.getBytes(start, chain.length()));
            return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(from);
        } catch (CertificateException e) {
            throw unusable(chainFile + " is not a certificate in PEM form.");
        }
    }

    /** Java would serve a key that does not fit, and every handshake would then fail with no word of why. */
    private boolean fits(Pem pem, X509Certificate certificate) {
        PrivateKey key = key(pem);
        try {
            Signature signature =
                    Signature.getInstance(key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA");
            signature.initSign(key);
            byte[] signed = signature.sign();
            signature.initVerify(certificate.getPublicKey());
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherKind) {
            return false;
        }
    }

    private PrivateKey key(Pem pem) {
        try {
            X509KeyManager keys =
                    (X509KeyManager) pem.options().getKeyManagerFactory(null).getKeyManagers()[0];
            return keys.getPrivateKey(Stream.of("RSA", "EC")
                    .flatMap(kind -> Stream.ofNullable(keys.chooseServerAlias(kind, null, null)))
                    .findFirst()
                    .orElseThrow());
        } catch (Exception e) {
            throw unusable(keyFile + " is not an RSA or EC private key in PEM form, with no passphrase, for "
                    + chainFile + ".");
        }
    }

    private static Buffer read(Path file) {
        try {
            return Buffer.buffer(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            throw unusable("There is no file " + file.toAbsolutePath() + ".");
        } catch (AccessDeniedException e) {
            throw unusable("Ritualist's user may not read " + file + ".");
        } catch (IOException e) {
            throw unusable(file + " cannot be read.");
        }
    }

    private static Refused unusable(String why) {
        return new Refused("invalid", "TLS cannot be set up. " + why);
    }
}
