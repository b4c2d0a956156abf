package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A TCP connection that sends any bytes and reads only when told to, as no proper client would. */
final class RawSocket implements AutoCloseable {
    static final int TEXT = 0x81;
    static final int CLOSE = 0x88;
    static final String CUT = "cut";

    private static final int PATIENCE_MILLIS = 90_000;

    private final Socket socket = new Socket();
    private final DataInputStream in;

    RawSocket(int port) {
        try {
            socket.setReceiveBufferSize(16 * 1024);
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.setTcpNoDelay(true);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 2048));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String upgrade(String... headers) {
        return "GET /ws HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n";
    }

    static RawSocket upgraded(int port, String... headers) {
        RawSocket socket = new RawSocket(port).write(upgrade(headers));
        assertThat(socket.head()).startsWith("HTTP/1.1 101");
        return socket;
    }

    RawSocket pong() {
        return write(frame(0x8a, new byte[0]));
    }

    RawSocket hello(String token, Long since) {
        return send("{\"type\":\"hello\",\"token\":\"" + token + "\",\"since\":" + since + "}");
    }

    static RawSocket seated(int port, String token) {
        RawSocket socket = upgraded(port).hello(token, null);
        assertThat(socket.next()).contains("\"type\":\"welcome\"");
        return socket;
    }

    /** A frame with this first byte, masked with zeros. */
    static byte[] frame(int first, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 14).put((byte) first);
        if (payload.length < 126) {
            frame.put((byte) (0x80 | payload.length));
        } else if (payload.length < 65_536) {
            frame.put((byte) 0xfe).putShort((short) payload.length);
        } else {
            frame.put((byte) 0xff).putLong(payload.length);
        }
        return Arrays.copyOf(frame.putInt(0).put(payload).array(), frame.position());
    }

    RawSocket send(String message) {
        return write(frame(TEXT, message.getBytes(UTF_8)));
    }

    RawSocket write(String text) {
        return write(text.getBytes(UTF_8));
    }

    RawSocket write(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException cut) {
            // The next read tells of it.
        }
        return this;
    }

    /** The status line and headers of a response, or as much as came. */
    String head() {
        return read(() -> {
            StringBuilder head = new StringBuilder();
            while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
                head.append((char) in.readUnsignedByte());
            }
            return head.toString();
        });
    }

    /** A damaged request may rightly be waited on for more, so after a moment's silence this says that there is none. */
    String answerOrHangUp() {
        return read(() -> {
            socket.setSoTimeout(100);
            try {
                in.mark(1);
                in.read();
                in.reset();
            } catch (SocketTimeoutException waiting) {
                // The server must now close.
            }
            socket.setSoTimeout(PATIENCE_MILLIS);
            return finish();
        });
    }

    /** Says that there is no more, and reads to the end. */
    String finish() {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        read(() -> {
            socket.shutdownOutput();
            return "" + in.transferTo(all);
        });
        return all.toString(UTF_8);
    }

    /** The next message, or "closed" with its code and reason, or {@link #CUT}. */
    String next() {
        return read(() -> {
            while (true) {
                int first = in.readUnsignedByte();
                int size = in.readUnsignedByte();
                byte[] payload =
                        in.readNBytes(size == 126 ? in.readUnsignedShort() : size == 127 ? (int) in.readLong() : size);
                if (first == CLOSE) {
                    return payload.length < 2
                            ? "closed"
                            : "closed " + ByteBuffer.wrap(payload).getShort() + " "
                                    + new String(payload, 2, payload.length - 2, UTF_8);
                } else if ((first & 0x0f) == 1) {
                    return new String(payload, UTF_8);
                }
            }
        });
    }

    /** Reads up to a message with this in it, or else to the closing. */
    String until(String wanted) {
        return Stream.generate(this::next)
                .filter(message -> isEnd(message) || message.contains(wanted))
                .findFirst()
                .orElseThrow();
    }

    String end() {
        return until("\0");
    }

    static boolean isEnd(String message) {
        return message.equals(CUT) || message.startsWith("closed");
    }

    @Override
    public void close() {
        read(() -> {
            socket.close();
            return "";
        });
    }

    private static String read(Callable<String> reading) {
        try {
            return reading.call();
        } catch (SocketTimeoutException silence) {
            throw new AssertionError("Neither an answer nor a close came", silence);
        } catch (Exception cut) {
            return CUT;
        }
    }
}
